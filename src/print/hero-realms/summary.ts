import { at, tally } from '../../rules/core/lists.ts';
import { rulesOf } from '../../rules/core/rulebook.ts';
import about from '../../rules/hero-realms/about.ts';
import { type Content, copiesAt, type Home, MARKET_SIZE } from '../../rules/hero-realms/cards/cards.ts';
import type { RuleId } from '../../rules/hero-realms/engine/events.ts';
import { startingHealth } from '../../rules/hero-realms/engine/formats.ts';
import rulebook from '../../rules/hero-realms/text/rulebook.ts';
import { COLOURS } from '../core/palette.ts';
import { type Item, itemised, type Summary } from '../core/summary.ts';
import type { Rich } from '../core/text.ts';

/** Rules in the rulebook's own words, each under its title. */
function quoted(...ids: RuleId[]): Rich[] {
  const rules = rulesOf(rulebook);
  return ids.map((id) => {
    const { title, text, house } = at(
      rules.filter((rule) => rule.id === id),
      0,
    );
    return [{ bold: `${title}${house ? ' (house)' : ''}. ` }, text];
  });
}

function itemsAt(content: Content, home: Home): Item[] {
  return [...tally(copiesAt(content, home))].map(([name, count]) => ({ name, count }));
}

export function summaryOf(content: Content): Summary {
  const [starters, stacks] = [itemsAt(content, 'starter'), itemsAt(content, 'stack')];
  const setUp: Rich[] = [
    [
      'Give each player a shuffled deck',
      ...(starters.length > 0 ? [' of ', ...itemised(starters, 'an equal share of every starting card')] : []),
      `, and two trackers with a coin on each to show ${startingHealth('duel', 0)} health. Deal ${MARKET_SIZE} market cards face up`,
      ...(stacks.length > 0 ? [', and stack ', ...itemised(stacks, 'each item of no faction'), ' beside them'] : []),
      '.',
    ],
    ...quoted('first-hands', 'winning'),
  ];
  const buying: Rich = [
    { bold: 'Buying cards. ' },
    `Pay a card’s cost in gold and put it in your discard pile. Buy as many as you can afford, from the market row${stacks.length > 0 ? ' or a stack beside it' : ''}. The row refills after each purchase, so the new card may be bought too.`,
  ];
  const stacked: Rich = [
    { bold: 'Stacked items. ' },
    'One that is sacrificed goes back on its stack, however it was sacrificed, and can be bought again.',
  ];
  return {
    title: about.title,
    subtitle: 'Rules summary · unofficial',
    colour: COLOURS.gold,
    icon: about.emblem,
    sections: [
      { title: 'Setting up', paragraphs: setUp },
      {
        title: 'Your turn',
        paragraphs: [
          ...quoted('main-phase', 'playing'),
          buying,
          ...quoted('attacking', 'discard-phase', 'draw-phase', 'reshuffle'),
        ],
      },
      { title: 'Champions', paragraphs: quoted('expend', 'preparing', 'stunning', 'guards') },
      {
        title: 'Abilities',
        paragraphs: [...quoted('allies', 'ally-once', 'sacrifice-ability'), ...(stacks.length > 0 ? [stacked] : [])],
      },
      {
        title: 'More players',
        paragraphs: quoted(
          'free-for-all',
          'hunter',
          'first-blood',
          'last-standing',
          'hydra',
          'hydra-pooling',
          'hydra-guards',
          'emperor',
          'emperor-seats',
          'emperor-targets',
          'emperor-gift',
          'emperor-bequest',
        ),
      },
    ],
    credit: `${about.title} is by ${about.makers}. The cards are proxies. The wording, the look and the marked house rulings are ours.`,
  };
}
