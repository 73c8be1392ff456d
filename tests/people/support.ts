import { Match } from '../../src/rules/core/match.ts';
import { loadDefinition } from '../../src/rules/games.ts';
import { saveOf } from '../support/saves.ts';

let count = 0;

/** The head of a finished game, later than any made before. Each side is a list of names, and `winner` is one's index. */
export function played(sides, winner, { summary, ...rest } = {}) {
  const names = sides.flat();
  const time = 1_800_000_000_000 + 60_000 * ++count;
  let seat = 0;
  return {
    id: `game-${count}`,
    game: 'hero-realms',
    mode: 'table',
    name: '',
    startedAt: time,
    updatedAt: time,
    controllers: [],
    summary: {
      names,
      people: names.map((name) => (/^(Player \d|Veteran)$/.test(name) ? '' : name)),
      sides: sides.map((side) => ({ name: side.join(' and '), seats: side.map(() => seat++) })),
      scores: sides.map((_, side) => Number(side === winner)),
      ...summary,
    },
    ...rest,
  };
}

export const duel = (winner, loser, rest) => played([[winner], [loser]], 0, rest);

/** A real game, just set up from its first sample with these changes. */
export async function begun(game, mode, changes = {}, controllers = []) {
  const { stock, [mode]: ruleset } = await loadDefinition(game);
  const options = { ...Object.values(ruleset.samples(stock))[0], ...changes };
  const setup = { mode, options, seed: 's', controllers, byHand: false };
  return saveOf(game, stock, Match.start(ruleset.create(stock), setup));
}
