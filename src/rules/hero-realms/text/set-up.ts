/** Setting up with real cards, step by step. */
import { at, tally, unique } from '../../core/lists.ts';
import { listed } from '../../core/words.ts';
import { type Content, copiesAt, type Home, MARKET_SIZE } from '../cards/cards.ts';
import { catalogueOf } from '../cards/catalogue.ts';
import { bodyName, createRoster, type Format, type Options, openingOf, scoreSeats } from '../engine/formats.ts';

const SEATING: Partial<Record<Format, string>> = {
  'first-blood': 'You hunt the player on your left.',
  'last-standing': 'You hunt the player on your left.',
  hydra: 'Teammates sit side by side, and share one score.',
  emperor: 'The teams face each other, each with its emperor in the middle.',
};

function healthStep(options: Options): string {
  const { health } = createRoster(options);
  if (unique(health).length === 1)
    return `Each ${options.format === 'hydra' ? 'team' : 'player'} starts on ${at(health, 0)} health.`;
  return `Starting health: ${listed(scoreSeats(options).map((seat) => `${bodyName(options, seat)} ${health[seat]}`))}.`;
}

/** @param isSeated The players and their order are known. Otherwise the table is to pick who starts. */
export function setUpSteps(content: Content, options: Options, isSeated = false): string[] {
  const { format, names } = options;
  const cards = catalogueOf(content);
  const countsAt = (home: Home): string =>
    listed([...tally(copiesAt(content, home))].map(([id, count]) => `${count} × ${cards.of(id).card.name}`));
  const order = isSeated
    ? `Sit clockwise: ${names.join(', ')}.`
    : `Pick ${at(names, 0)} at random, and count clockwise.`;
  const stacks = countsAt('stack');
  return [
    [order, SEATING[format]].filter(Boolean).join(' '),
    `Shuffle the ${copiesAt(content, 'market').length} market cards, and deal ${MARKET_SIZE} face up in a row.`,
    `${stacks ? `Stack ${stacks} beside them, and leave` : 'Leave'} room for a Sacrifice Pile.`,
    `Give each of the ${names.length} players a shuffled deck of ${countsAt('starter') || 'starting cards'}.`,
    healthStep(options),
    openingOf(options),
  ];
}
