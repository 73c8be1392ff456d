/** How long each game's master takes over a decision, when it searches and when it sees no need to. */
import type { Bot, BotKit } from '../../src/bots/core/bot.ts';
import { type Experiment, simulate } from '../../src/bots/core/simulate.ts';
import { loadBotKit } from '../../src/bots/kits.ts';
import { type GameId, loadDefinition } from '../../src/rules/games.ts';
import { percentile } from '../percentile.ts';

const STUDIES: readonly [GameId, Pick<Experiment, 'games' | 'levels' | 'flags'>][] = [
  ['hexfall', { games: 6, levels: ['master'], flags: { map: 'crossroads', difficulty: 'hard' } }],
  ['hero-realms', { games: 6, levels: ['master', 'veteran'] }],
  ['heroes-fall', { games: 12, levels: ['master', 'veteran'] }],
  ['tenefyr', { games: 4, levels: ['master'] }],
];

/** A search asks whether it is out of time, which is how it is told from a rule of thumb. */
function timed(bot: Bot, searched: number[], unsearched: number[]): Bot {
  return (turn) => {
    let times = unsearched;
    const start = performance.now();
    const move = bot({
      ...turn,
      isOutOfTime() {
        times = searched;
        return false;
      },
    });
    times.push(performance.now() - start);
    return move;
  };
}

const rows: Record<string, Record<string, number>> = {};
for (const [id, study] of STUDIES) {
  const [{ stock: content, play }, plain] = await Promise.all([loadDefinition(id), loadBotKit(id)]);
  const [searched, unsearched]: [number[], number[]] = [[], []];
  const { master, ...others } = plain.bots(content);
  if (!master) throw new Error(`${id} has no master.`);
  const kit: BotKit = { ...plain, bots: () => ({ ...others, master: timed(master, searched, unsearched) }) };
  simulate({ ...study, game: play.create(content), kit, content, seed: 'bench' });
  rows[id] = {
    decisions: searched.length + unsearched.length,
    searched: searched.length,
    'median ms': Math.round(percentile(searched, 0.5)),
    '95th percentile ms': Math.round(percentile(searched, 0.95)),
    'the rest, median ms': Number(percentile(unsearched, 0.5).toFixed(2)),
  };
}
console.table(rows);
