/** How fast each engine runs, beside the same games with `structuredClone` before every input. */
import { Bench } from 'tinybench';
import { type Bot, randomBot } from '../../src/bots/core/bot.ts';
import { playOut } from '../../src/bots/core/playout.ts';
import { flagsWith, simulate } from '../../src/bots/core/simulate.ts';
import { loadBotKit } from '../../src/bots/kits.ts';
import { createDealer, createRng } from '../../src/rules/core/chance.ts';
import type { AnyMove, Game, Input } from '../../src/rules/core/contract.ts';
import { clone } from '../../src/rules/core/json.ts';
import { at, range, repeat, sumBy } from '../../src/rules/core/lists.ts';
import { GAME_IDS, loadDefinition } from '../../src/rules/games.ts';

const GAMES_A_RUN = 40;
/** Other work on a machine only ever slows a run, so the tasks take turns and each one's fastest run counts. */
const ROUNDS = 12;
const SIMPLE_BOTS = ['novice', 'greedy'];

interface Recording {
  readonly start: unknown;
  readonly inputs: Input<AnyMove>[];
}

function record(game: Game, options: unknown, bot: Bot, seed: string): Recording {
  const start = game.setup(options);
  const inputs: Input<AnyMove>[] = [];
  const recorder: Game = {
    ...game,
    apply(state, input) {
      inputs.push(clone(input));
      game.apply(state, input);
    },
  };
  const rng = createRng(seed);
  playOut(
    recorder,
    clone(start),
    (state, choice) => bot({ ...choice, view: game.view(state, choice.seat), rng }),
    createDealer(seed),
    () => false,
  );
  return { start, inputs };
}

/** Lists the legal answers and applies one, for every input: all of the engine's work and none of a bot's. */
function replay(game: Game, recordings: readonly Recording[], copy: (state: unknown) => unknown): void {
  for (const { start, inputs } of recordings) {
    let state = clone(start);
    for (const input of inputs) {
      state = copy(state);
      game.next(state);
      game.apply(state, input);
    }
  }
}

const rows: Record<string, Record<string, number>> = {};
for (const id of GAME_IDS) {
  const [{ stock: content, play }, kit] = await Promise.all([loadDefinition(id), loadBotKit(id)]);
  const game = play.create(content);
  const optionsFor = (seed: string): unknown =>
    kit.simulation.options(flagsWith(kit), undefined, content, createRng(seed));
  const { veteran = randomBot } = kit.bots(content);
  const recordings = range(GAMES_A_RUN).map((index) => record(game, optionsFor(`${index}`), veteran, `${index}`));
  const sides = game.sides(game.setup(optionsFor(''))).length;
  const simple = SIMPLE_BOTS.filter((bot) => bot in kit.bots(content));

  const rounds = range(ROUNDS).map(() => {
    const bench = new Bench({ time: 400, iterations: 1, warmup: false, throws: true })
      .add('engine', () => replay(game, recordings, (state) => state))
      .add('baseline', () => replay(game, recordings, structuredClone));
    for (const bot of simple)
      bench.add(bot, () =>
        simulate({ game, kit, content, games: GAMES_A_RUN, seed: 'bench', levels: repeat(bot, sides) }),
      );
    return bench
      .runSync()
      .map(({ result }) => (result.state === 'completed' ? GAMES_A_RUN * result.throughput.max : 0));
  });
  const fastest = (task: number): number => Math.max(...rounds.map((round) => at(round, task)));
  const inputsAGame = sumBy(recordings, ({ inputs }) => inputs.length) / GAMES_A_RUN;
  rows[id] = {
    'inputs/s': Math.round(fastest(0) * inputsAGame),
    'games/s': Math.round(fastest(0)),
    'baseline inputs/s': Math.round(fastest(1) * inputsAGame),
    'times baseline': Math.round(fastest(0) / fastest(1)),
    ...Object.fromEntries(simple.map((bot, index) => [`${bot} games/s`, Math.round(fastest(2 + index))])),
  };
}
console.table(rows);
