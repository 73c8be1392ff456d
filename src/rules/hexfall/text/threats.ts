/** Threats in words. */
import { percent } from '../../core/words.ts';
import type { Board } from '../board/board.ts';
import type { Risk, Threats } from '../engine/threats.ts';
import { heroName, tileName } from './names.ts';

function riskInWords({ hero, fallChance, likely, worst }: Risk): string {
  if (fallChance > 0) return `${heroName(hero)} may die: ${percent(fallChance)} chance.`;
  return `${heroName(hero)} ${likely > 0 ? `will probably lose ${likely}` : `may lose up to ${worst}`} Health.`;
}

/** A sentence for each harm. The gravest is first, as a small screen shows only that. */
export function describeThreats({ events, heroes, villages }: Threats, board: Board): string[] {
  const harms = [
    events.some((event) => event.type === 'ended' && event.ending !== 'saved') && 'The game will be lost.',
    ...villages
      .toSorted((left, right) => left.to - right.to)
      .map(
        ({ tile, from, to }) =>
          `${tileName(board, tile)} will ${to > 0 ? `lose ${from - to} Health` : 'be destroyed'}.`,
      ),
    ...heroes
      .toSorted((left, right) => right.fallChance - left.fallChance || right.likely - left.likely)
      .map(riskInWords),
    ...events.map((event) => event.type === 'temple-destroyed' && `${tileName(board, event.tile)} will be overrun.`),
  ].filter((harm) => harm !== false);
  return harms.length > 0 ? harms : ['No harm will be done.'];
}
