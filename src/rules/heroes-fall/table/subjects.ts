/** Which encounter and which win each move is about, and what else it may have meant. */
import type { Subject, Subjects } from '../../core/contract.ts';
import { placeAfter, placeOf } from '../../core/episodes.ts';
import { at } from '../../core/lists.ts';
import { POWERS, powers } from '../engine/powers.ts';
import { canSettle, type TableMove, type TableState } from './state.ts';

export const subjects: Subjects<TableState, TableMove> = {
  of({ encounters, levelling }, move, entry): Subject {
    if (move.type === 'level-up') return { won: encounters.ended.at(-1) ?? 0, seat: at(levelling, 0) };
    return { encounter: encounters.open ?? entry };
  },

  find(state, move, about) {
    const place = placeOfMove(state, move, about);
    return place === 'here' ? move : place;
  },
};

function placeOfMove(state: TableState, move: TableMove, { encounter, won, seat }: Subject): 'here' | 'ahead' | 'gone' {
  const { encounters, levelling } = state;
  if (move.type === 'level-up') {
    const place = placeAfter(encounters, won);
    if (place !== 'here' || levelling[0] === seat) return place;
    return levelling.includes(Number(seat)) ? 'ahead' : 'gone';
  }
  const place = placeOf(encounters, encounter);
  return place === 'here' && move.type === 'settle' && !canSettle(state) ? 'ahead' : place;
}

export function revisions({ players }: TableState, move: TableMove): TableMove[] | undefined {
  const seats = [...players.keys()];
  switch (move.type) {
    case 'encounter':
      return POWERS.map((power) => ({ ...move, power }));
    case 'party':
    case 'bonus':
    case 'relic':
      return [
        ...POWERS.map((power) => ({ ...move, power })),
        ...seats.map((seat) => ({ ...move, seat })),
        ...(['party', 'bonus', 'relic'] as const).map((type) => ({ ...move, type })),
        ...(move.type === 'party' ? [] : [{ ...move, amount: -move.amount }]),
      ];
    case 'loot':
    case 'fight':
      return seats.map((seat) => ({ ...move, seat }));
    case 'level-up':
      if (move.hero !== undefined) return undefined;
      return POWERS.flatMap((power) => [1, 2].map((gain) => ({ ...move, gains: { ...powers(), [power]: gain } })));
    default:
      return [];
  }
}
