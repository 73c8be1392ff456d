/** In a rematch the next hero clockwise starts with the first-player marker. */
import { at } from '../core/lists.ts';
import { fromNextSeat, type Lineup, type Rematch } from '../core/rematch.ts';
import type { Content } from './cards/cards.ts';
import { heroNameOf, seatNames } from './engine/party.ts';
import type { Options } from './engine/state.ts';
import type { TableOptions } from './table/state.ts';

export function playRematchOf(content: Content, options: Options, { people, controllers }: Lineup): Rematch<Options> {
  const names = seatNames(
    options.heroes.map(({ card }) => heroNameOf(content, card)),
    people,
  );
  const heroes = options.heroes.map(({ card }, seat) => ({ card, name: at(names, seat) }));
  return {
    options: { ...options, heroes: fromNextSeat(heroes), people: fromNextSeat(people) },
    controllers: fromNextSeat(controllers),
  };
}

export function tableRematchOf(options: TableOptions, lineup: Lineup): Rematch<TableOptions> {
  const heroes = options.heroes && fromNextSeat(options.heroes);
  const people = fromNextSeat(lineup.people);
  const names = heroes ? seatNames(heroes, people) : fromNextSeat(lineup.names);
  return { options: { ...options, names, people, ...(heroes && { heroes }) } };
}
