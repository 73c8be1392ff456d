import { at, tally } from '../../rules/core/lists.ts';
import { rulesOf } from '../../rules/core/rulebook.ts';
import { listed } from '../../rules/core/words.ts';
import about from '../../rules/hero-realms/about.ts';
import { type Content, copiesAt, MARKET_SIZE } from '../../rules/hero-realms/cards/cards.ts';
import type { RuleId } from '../../rules/hero-realms/engine/events.ts';
import { startingHealth } from '../../rules/hero-realms/engine/formats.ts';
import rulebook from '../../rules/hero-realms/text/rulebook.ts';
import { COLOURS } from '../core/palette.ts';
import type { Summary } from '../core/summary.ts';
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

export function summaryOf(content: Content): Summary {
  const starters = listed([...tally(copiesAt(content, 'starter'))].map(([card, count]) => `${count} ${card}`));
  const setUp = [
    `Give each player a shuffled deck${starters && ` of ${starters}`}, and two trackers with a coin on each to show ${startingHealth('duel', 0)} health. Deal ${MARKET_SIZE} market cards face up, with the Fire Gems beside them.`,
    ...quoted('first-hands', 'winning'),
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
        paragraphs: quoted('main-phase', 'playing', 'buying', 'attacking', 'discard-phase', 'draw-phase', 'reshuffle'),
      },
      { title: 'Champions', paragraphs: quoted('expend', 'preparing', 'stunning', 'guards') },
      { title: 'Abilities', paragraphs: quoted('allies', 'ally-once', 'sacrifice-ability', 'fire-gems') },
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
    credit: `${about.title} is by ${about.makers}. ${about.ours}`,
  };
}
