/** Setting up with real cards, step by step. */
import { at } from '../../core/lists.ts';
import { counted, listed } from '../../core/words.ts';
import { HAND_SIZE, PARTY_SIZE } from '../cards/cards.ts';
import { startingLevels } from '../engine/verdict.ts';

/** Clockwise from the first active player, each with the names of any heroes already chosen. */
type Seated = readonly { readonly name: string; readonly heroes: readonly string[] }[];

/** @param heroLevels How many levels a hero has. */
export function setUpSteps(players: number, heroLevels: number, seated?: Seated): string[] {
  const levels = startingLevels(players, heroLevels);
  const parties = (seated ?? []).flatMap(({ name, heroes }) =>
    heroes.length > 0 ? `${name} takes ${listed(heroes)}.` : [],
  );
  const order = seated
    ? `Sit clockwise: ${seated.map(({ name }) => name).join(', ')}. ${at(seated, 0).name} is the first active player.`
    : 'Pick the active player at random.';
  const steps = [
    'Choose one dungeon deck and shuffle it. Leave room beside it for a row of cards, and for discards.',
    ...(parties.length > 0 ? parties : [`Deal, draft or choose ${PARTY_SIZE} heroes each.`]),
    'Lay a cover on each hero, so that only its first line shows.',
    levels > 0 &&
      `Each player spreads ${counted(levels, 'extra level')} over their heroes. A level slides a cover down one line.`,
    `Deal ${HAND_SIZE} dungeon cards to each player, face down.`,
    players > 1 ? order : 'Your score is the number of encounters that you take to win.',
  ];
  return steps.filter((step) => step !== false);
}
