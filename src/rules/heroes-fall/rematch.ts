/** In a rematch the next player clockwise starts. */
import type { Seat } from '../core/contract.ts';
import { at } from '../core/lists.ts';
import { fromNextSeat, type Lineup, type Rematch } from '../core/rematch.ts';
import type { Options } from './engine/state.ts';
import type { TableOptions } from './table/state.ts';

/** @param first Who started the last game. */
export function playRematchOf(options: Options, first: Seat, { names }: Lineup): Rematch<Options> {
  return { options: { ...options, names, first: (first + 1) % names.length } };
}

export function tableRematchOf(options: TableOptions, { names }: Lineup): Rematch<TableOptions> {
  const players = options.players.map((player, seat) => ({ ...player, name: at(names, seat) }));
  return { options: { ...options, players: fromNextSeat(players) } };
}
