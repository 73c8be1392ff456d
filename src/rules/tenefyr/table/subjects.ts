/** Which trip, fight and hero each move is about, and what else it may have meant. */
import type { Subject, Subjects } from '../../core/contract.ts';
import { placeAfter, placeOf } from '../../core/episodes.ts';
import { range } from '../../core/lists.ts';
import { BOSS } from '../engine/expedition.ts';
import { isOfFight, seatToPlay, type Table, type TableMove } from './state.ts';

export const subjects: Subjects<Table, TableMove> = {
  of(table, move, entry): Subject | undefined {
    const { trip, fights } = table;
    const fight = fights.open ?? entry;
    if (move.type === 'enter') return { trip: entry };
    if (move.type === 'hand') return { trip, fight, seat: seatToPlay(table) };
    if (move.type === 'credit') return { trip, fight: fights.ended.at(-1) ?? 0 };
    if (isOfFight(move)) return { trip, fight };
    return move.type === 'correct' ? undefined : { trip };
  },

  find(table, move, about) {
    const place = placeOfMove(table, move, about);
    return place === 'here' ? move : place;
  },
};

function placeOfMove(table: Table, move: TableMove, { trip, fight, seat }: Subject): 'here' | 'ahead' | 'gone' {
  const { step, fights, hands, first, names } = table;
  const isHome = step === 'village';
  if (move.type === 'enter') return isHome ? 'here' : 'ahead';
  if (trip !== table.trip) return 'gone';
  if (move.type === 'delay') return 'here';
  if (move.type === 'credit') return placeAfter(fights, fight);
  if (isHome) return 'gone';
  if (fight === undefined) return fights.open === null ? 'here' : 'ahead';

  const place = placeOf(fights, fight);
  if (place !== 'here' || move.type !== 'hand') return place;
  if (step !== 'hands') return 'ahead';
  // A fight's first hand says who began it.
  if (hands.length === 0) return 'here';
  const turn = (Number(seat) - first + names.length) % names.length;
  if (turn === hands.length) return 'here';
  return turn < hands.length ? 'gone' : 'ahead';
}

export function revisions({ names }: Table, move: TableMove): TableMove[] | undefined {
  const { about } = move;
  switch (move.type) {
    case 'enter':
      return range(BOSS + 1).map((site) => ({ ...move, site }));
    case 'credit':
      return names.map((_, seat) => ({ ...move, seat }));
    case 'final-blow':
    case 'lose':
      return [
        ...[undefined, ...names.keys()].map((seat) => ({ type: 'final-blow', seat, about }) as const),
        { type: 'lose', about },
      ];
    default:
      return [];
  }
}
