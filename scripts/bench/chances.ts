/** Each estimated chance that a player is shown, beside what then happens. It fails if a band is over 10 points out. */
import type { Bot, Flags, Turn } from '../../src/bots/core/bot.ts';
import { type Policy, playOut } from '../../src/bots/core/playout.ts';
import { flagsWith, simulate } from '../../src/bots/core/simulate.ts';
import { loadBotKit } from '../../src/bots/kits.ts';
import { fightChance, odds } from '../../src/bots/tenefyr/odds.ts';
import { createDealer, createRng, pick } from '../../src/rules/core/chance.ts';
import type { AnyMove, Game } from '../../src/rules/core/contract.ts';
import { clone } from '../../src/rules/core/json.ts';
import { at, range, sumBy, unique } from '../../src/rules/core/lists.ts';
import { GAME_IDS, type GameId, loadDefinition } from '../../src/rules/games.ts';
import { mapsFor } from '../../src/rules/hexfall/board/maps.ts';
import { catalogueOf } from '../../src/rules/tenefyr/cards/catalogue.ts';
import { STOCK } from '../../src/rules/tenefyr/cards/content.ts';
import { createGame } from '../../src/rules/tenefyr/engine/game.ts';
import type { Option } from '../../src/rules/tenefyr/engine/odds.ts';
import { type Fight, fightOf, type Tenefyr } from '../../src/rules/tenefyr/engine/state.ts';
import { percentile } from '../percentile.ts';

const BANDS = 5;
const TOLERANCE = 0.1;
const FIGHT_GAMES = 900;
const HINTS = 100;
/** How often the real game is played on from each hint. */
const SEQUELS = 30;
const LONGEST_GAME = 5000;

/** The games take turns at these flags and numbers of sides. */
const SETTINGS: Record<GameId, readonly [Flags, number][]> = {
  hexfall: [
    [{ map: 'crossroads', difficulty: 'hard' }, 1],
    [{ map: 'trident-pass', difficulty: 'extreme' }, 1],
    [{ map: 'random', expansion: true }, 1],
    [{}, 2],
  ],
  'hero-realms': [
    [{}, 2],
    [{}, 2],
    [{ format: 'free-for-all' }, 3],
    [{ format: 'hydra' }, 2],
  ],
  'heroes-fall': [
    [{}, 2],
    [{}, 2],
    [{}, 3],
  ],
  tenefyr: [
    [{ heroes: '2', difficulty: 'hard' }, 1],
    [{ heroes: '3' }, 1],
    [{ heroes: '4', difficulty: 'easy' }, 1],
  ],
};

interface Sample {
  /** Samples from one game share their luck, which the margin allows for. */
  readonly game: number;
  readonly shown: number;
  readonly happened: number;
}

function compare(name: string, samples: readonly Sample[]): void {
  const rows = range(BANDS).flatMap((band) => {
    const within = samples.filter(({ shown }) => Math.min(BANDS - 1, Math.floor(shown * BANDS)) === band);
    if (within.length === 0) return [];
    const mean = (of: (sample: Sample) => number): number => sumBy(within, of) / within.length;
    const gap = mean(({ shown, happened }) => happened - shown);
    const squares = sumBy(
      unique(within.map(({ game }) => game)),
      (game) => sumBy(within, (each) => (each.game === game ? each.happened - each.shown - gap : 0)) ** 2,
    );
    if (Math.abs(gap) > TOLERANCE) process.exitCode = 1;
    return {
      band: `${(100 * band) / BANDS}–${(100 * (band + 1)) / BANDS}%`,
      samples: within.length,
      shown: Math.round(100 * mean(({ shown }) => shown)),
      happened: Math.round(100 * mean(({ happened }) => happened)),
      '±': Math.round((196 * Math.sqrt(squares)) / within.length),
    };
  });
  console.log(name);
  console.table(rows);
}

function timed<Result>(times: number[], work: () => Result): Result {
  const start = performance.now();
  const result = work();
  times.push(performance.now() - start);
  return result;
}

function printTimes(times: readonly number[]): void {
  const [median, slow] = [0.5, 0.95].map((share) => Math.round(percentile(times, share)));
  console.log(`median ${median} ms, 95th percentile ${slow} ms\n`);
}

async function tableFor(id: GameId) {
  const [{ stock: content, play }, kit] = await Promise.all([loadDefinition(id), loadBotKit(id)]);
  const game: Game = play.create(content);
  const bot = kit.bots(content).veteran as Bot;
  const rng = createRng('chances/veteran');
  const turnAt = (state: unknown, choice: Omit<Turn, 'view' | 'rng'>): Turn => ({
    ...choice,
    view: game.view(state, choice.seat),
    rng,
  });
  const policy: Policy<unknown, AnyMove> = (state, choice) => bot(turnAt(state, choice));
  return {
    game,
    kit,
    content,
    rng,
    turnAt,
    policy,
    setUp(index: number): unknown {
      const [flags, sides] = at(SETTINGS[id], index % SETTINGS[id].length);
      return game.setup(kit.simulation.options(flagsWith(kit, flags), sides, content, rng));
    },
    finish: (state: unknown, seed: string, choose = policy) =>
      playOut(game, state, choose, createDealer(`chances/${seed}`), (_, inputs) => inputs > LONGEST_GAME).over,
  };
}

/** The figure on the button that a veteran taps, and the hint's for going on, beside how that very fight ends. */
async function fights(): Promise<void> {
  const { rng, policy, setUp, finish } = await tableFor('tenefyr');
  const [rules, cards] = [createGame(STOCK), catalogueOf(STOCK)];
  const hands: { game: number; shown: number; fight: Fight }[] = [];
  const onward: typeof hands = [];
  const times: number[] = [];
  // Most fights are as good as won, so a few trials pick out the doubtful ones, and few of the rest are taken.
  const isTaken = (state: Tenefyr, type: Option | 'go-on'): boolean =>
    rng.below(100) === 0 || fightChance(rules, cards, state, type, 6) < 0.8;
  for (const game of range(FIGHT_GAMES)) {
    let shownOnward: number | undefined;
    finish(setUp(game), `fights/${game}`, (now, choice) => {
      const state = now as Tenefyr;
      const move = policy(state, choice);
      if (shownOnward !== undefined) onward.push({ game, shown: shownOnward, fight: fightOf(state) });
      shownOnward =
        move.type === 'go-on' && isTaken(state, 'go-on') ? fightChance(rules, cards, state, 'go-on') : undefined;
      if (state.step !== 'hand' || !isTaken(state, move.type as Option)) return move;
      const shown = timed(times, () => odds(STOCK, state))?.wins[move.type as Option] as number;
      // A certainty would only flatter its band.
      if (shown > 0 && shown < 1) hands.push({ game, shown, fight: fightOf(state) });
      return move;
    });
  }
  const ended = (shown: typeof hands): Sample[] =>
    shown.map((each) => ({ ...each, happened: Number(each.fight.result === 'won') }));
  compare('Tenefyr: a fight’s buttons', ended(hands));
  printTimes(times);
  compare('Tenefyr: the next enemy', ended(onward));
}

/** One hint from each game. The sequels start from the true state, hidden cards and all. */
async function hints(id: GameId): Promise<void> {
  const { game, kit, content, rng, turnAt, policy, setUp, finish } = await tableFor(id);
  const times: number[] = [];
  const samples = range(HINTS).map((index): Sample => {
    const positions: [unknown, Parameters<typeof policy>[1]][] = [];
    finish(setUp(index), `${id}/${index}`, (state, choice) => {
      if (!choice.suggested) positions.push(clone([state, choice]));
      return policy(state, choice);
    });
    const [state, choice] = pick(positions, rng);
    const { move, winChance } = timed(times, () => kit.hint(content, turnAt(state, choice)));
    const side = game.sides(state).findIndex(({ seats }) => seats.includes(choice.seat));
    const wins = sumBy(range(SEQUELS), (sequel) => {
      const copy = clone(state);
      game.apply(copy, move);
      return finish(copy, `${id}/${index}/${sequel}`)?.scores[side] ?? 0;
    });
    return { game: index, shown: winChance as number, happened: wins / SEQUELS };
  });
  compare(`${id}: a hint's chance of winning`, samples);
  printTimes(times);
}

/** "How hard is this board?" beside as many more games on other seeds. */
async function boards(): Promise<void> {
  const { game, kit, content } = await tableFor('hexfall');
  const samples: Sample[] = [];
  for (const { id: map } of mapsFor(false)) {
    for (const difficulty of ['normal', 'hard', 'extreme']) {
      for (const level of ['veteran', 'novice']) {
        const rate = (seed: string): number =>
          at(simulate({ game, kit, content, games: 200, seed, levels: [level], flags: { map, difficulty } }).wins, 0) /
          200;
        samples.push({ game: samples.length, shown: rate('trial'), happened: rate(`chances/${samples.length}`) });
      }
    }
  }
  compare('Hexfall: a board’s rating', samples);
}

await fights();
for (const id of GAME_IDS) await hints(id);
await boards();
