/** Hero Realms, for a table's first game. The helper sees few of the cards, so most ideas come with the turns. */
import { SCREEN_STYLE } from '../../../../print/core/kit.ts';
import { SORTING } from '../../../../print/hero-realms/guide.ts';
import { tableSetUp } from '../../../../print/hero-realms/setup.ts';
import { countBy } from '../../../../rules/core/lists.ts';
import type { Content } from '../../../../rules/hero-realms/cards/cards.ts';
import type { RuleId } from '../../../../rules/hero-realms/engine/events.ts';
import { type Format, scoreSeats } from '../../../../rules/hero-realms/engine/formats.ts';
import type { TableEvent } from '../../../../rules/hero-realms/table/events.ts';
import type { TableOptions, TableState } from '../../../../rules/hero-realms/table/state.ts';
import { setUpSteps } from '../../../../rules/hero-realms/text/set-up.ts';
import { hasHappened, type Moment, type Primer } from '../../../shell/first-game/primer.ts';

type At = Moment<TableState, TableEvent, TableOptions>;

const AIMS: Readonly<Record<Format, string>> = {
  duel: 'Bring your rival to 0 health.',
  'free-for-all': 'Attack anyone. The last player with any health wins.',
  'first-blood': 'Be the first to bring the player on your left to 0 health.',
  'last-standing': 'Attack only the player on your left. The last one left wins.',
  hydra: 'Bring the other team to 0 health. Teammates take their turn together.',
  emperor: 'Bring the other emperor to 0 health. Teams take their turn together.',
};

/** A table may never tap End turn, or never land a blow, so either counts. */
function turnsIn({ events }: At): number {
  const count = (type: TableEvent['type']): number => countBy(events, (event) => event.type === type);
  return Math.max(count('turn-passed'), count('wounded'));
}

export default {
  picture: (content, options) => tableSetUp(content, options.names.length, SCREEN_STYLE, options),
  kitStep: `${SORTING} The app keeps the health, so the trackers can stay aside.`,
  steps: (content, options) => setUpSteps(content, options, true),
  stepOf: turnsIn,
  ideas: [
    {
      title: 'The aim',
      rule: 'winning',
      say: ({ options }) => `${AIMS[options.format]} Your deck starts weak, and you buy better cards as you go.`,
    },
    {
      title: 'Flanks',
      rule: 'emperor-targets',
      isFor: ({ format }) => format === 'emperor',
      say: () =>
        'A flank attacks only the enemy opposite, and the emperor once that player is out. An emperor attacks anyone.',
    },
    {
      title: 'Play your hand',
      rule: 'pools',
      say: () =>
        'On your turn, lay down all your cards. They cost nothing to play. Add up their gold, and their combat.',
    },
    {
      title: 'Buy',
      rule: 'buying',
      say: () =>
        'Spend gold on market cards or Fire Gems, at the cost in the corner. They go to your discard pile. Refill the row at once.',
    },
    {
      title: 'Attack',
      rule: 'attacking',
      say: ({ options }) =>
        `Each point of combat takes 1 health. ${scoreSeats(options).length === 2 ? 'Tap the amount on your own half' : 'Tap the victim, then the amount'}: for 13, tap 10 and then 3.`,
    },
    {
      title: 'End your turn',
      rule: 'discard-phase',
      say: () =>
        'Unspent gold and combat are lost. Discard your hand and all you played but champions, draw five, and tap End turn.',
    },
    {
      title: 'Health',
      rule: 'health',
      isDue: (at) => hasHappened(at, 'healed') || turnsIn(at) >= 6,
      say: () => 'Some cards give health, and you may go above what you started on. Tap Heal, then the amount.',
    },
    {
      title: 'Champions',
      rule: 'expend',
      isDue: (at) => turnsIn(at) >= 1,
      say: () =>
        'A card with a shield stays in play. Turn it sideways once a turn for its ability, and straighten it as your turn ends.',
    },
    {
      title: 'Allies',
      rule: 'allies',
      isDue: (at) => turnsIn(at) >= 1,
      say: () =>
        'With two cards of one faction in play, each also gives its ally ability. So buy from one or two factions.',
    },
    {
      title: 'An empty deck',
      rule: 'reshuffle',
      isDue: (at) => turnsIn(at) >= 2,
      say: () =>
        'When you must draw and cannot, shuffle your discards into a new deck. That is how what you bought reaches your hand.',
    },
    {
      title: 'Stunning',
      rule: 'stunning',
      isDue: (at) => turnsIn(at) >= 4,
      say: () =>
        'Combat equal to a champion’s shield, all in one turn, sends it to its owner’s discards. Tap only what reaches the player.',
    },
    {
      title: 'Guards',
      rule: 'guards',
      isDue: (at) => turnsIn(at) >= 4,
      say: () => 'A champion marked Guard must be stunned before you can touch its owner, or their other champions.',
    },
    {
      title: 'Sacrifice',
      rule: 'sacrifice-ability',
      isDue: (at) => turnsIn(at) >= 5,
      say: () =>
        'A sacrificed card leaves your deck for good. Give up a Fire Gem in play for 3 combat, and shed weak cards when you can.',
    },
  ],
} satisfies Primer<At, Content, RuleId>;
