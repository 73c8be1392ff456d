import { Match } from '../../src/rules/core/match.ts';
import { catalogueOf } from '../../src/rules/hero-realms/cards/catalogue.ts';
import { STOCK } from '../../src/rules/hero-realms/cards/content.ts';
import { createTable } from '../../src/rules/hero-realms/table/table.ts';
import { NAMES } from './arrange.ts';

export const cards = catalogueOf(STOCK);

/** A game at the table after these entries. Ann starts. */
export function sitDown(format, players, moves, { byHand = false, ...more } = {}) {
  const options = { format, names: NAMES.slice(0, players), first: 0, ...more };
  const match = Match.start(createTable(STOCK), { mode: 'table', options, seed: 's', controllers: [], byHand });
  for (const move of moves) match.play(move);
  return match;
}

export const OPEN = { type: 'open-market' };
export const damage = (seat, amount) => ({ type: 'damage', seat, amount });
export const heal = (seat, amount) => ({ type: 'heal', seat, amount });
export const gold = (seat, amount) => ({ type: 'set-pool', seat, pool: 'gold', amount });
export const add = (seat, pool, amount) => ({ type: 'add-to-pool', seat, pool, amount });
export const buy = (seat, card) => ({ type: 'buy', seat, card });
export const endTurn = (seat) => ({ type: 'end-turn', seat });
