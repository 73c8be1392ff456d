/** Threats in words. */
import { percent } from '../../core/words.ts';
import type { Board } from '../board/board.ts';
import type { Loss, Risk, Threats } from '../engine/threats.ts';
import { heroName, tileName } from './names.ts';

/** "−2 likely", or where no harm is likelier, "up to −3". */
export function lossInWords({ likely, worst }: Loss): string {
  return likely > 0 ? `−${likely} likely` : `up to −${worst}`;
}

function riskInWords(risk: Risk): string {
  return `${heroName(risk.hero)} ${risk.fallChance > 0 ? `falls ${percent(risk.fallChance)}` : lossInWords(risk)}`;
}

/** The gravest first, as a small screen may show only the first few. */
export function describeThreats({ events, heroes, villages }: Threats, board: Board): string {
  const harms = [
    events.some((event) => event.type === 'ended' && event.ending !== 'saved') && 'the game is lost',
    ...villages.map(({ tile, from, to }) => `${tileName(board, tile)} ${to > 0 ? `${from} → ${to}` : 'is destroyed'}`),
    ...heroes
      .toSorted((left, right) => right.fallChance - left.fallChance || right.likely - left.likely)
      .map(riskInWords),
    ...events.map((event) => event.type === 'temple-destroyed' && `${tileName(board, event.tile)} is overrun`),
  ];
  return harms.filter(Boolean).join(', ') || 'no harm is done';
}
