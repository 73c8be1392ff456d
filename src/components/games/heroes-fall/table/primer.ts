/** Heroes Fall, for a table's first game. */
import { SCREEN_STYLE } from '../../../../print/core/kit.ts';
import { SORTING } from '../../../../print/heroes-fall/guide.ts';
import { tableSetUp } from '../../../../print/heroes-fall/setup.ts';
import { idOf } from '../../../../rules/core/design.ts';
import { at, unique } from '../../../../rules/core/lists.ts';
import { type Content, encounterSize, type Hero } from '../../../../rules/heroes-fall/cards/cards.ts';
import type { RuleId } from '../../../../rules/heroes-fall/engine/events.ts';
import type { TableEvent } from '../../../../rules/heroes-fall/table/events.ts';
import type { TableOptions, TableState } from '../../../../rules/heroes-fall/table/state.ts';
import { setUpSteps } from '../../../../rules/heroes-fall/text/set-up.ts';
import { hasHappened, type Moment, type Primer } from '../../../shell/first-game/primer.ts';

type At = Moment<TableState, TableEvent, TableOptions>;

function heroesAmong(content: Content, ids: readonly string[]): Hero[] {
  return ids.flatMap((id) => content.heroes.find((hero) => idOf(hero) === id) ?? []);
}

const isRevealed = ({ view }: At): boolean => view.revealed;
const isAfterAWin = (moment: At): boolean => hasHappened(moment, 'level-gained') && !moment.view.revealed;

export default {
  picture(content, { players }) {
    const heroes = unique([...players.flatMap((player) => heroesAmong(content, player.heroes)), ...content.heroes]);
    const names = players.map(({ name }) => name);
    return tableSetUp({ ...content, heroes }, players.length, undefined, SCREEN_STYLE, names);
  },
  kitStep: SORTING,
  steps(content, { players, heroLevels }) {
    const [named] = heroesAmong(content, at(players, 0).heroes);
    const seated = players.map(({ name, heroes }) => ({
      name,
      heroes: heroesAmong(content, heroes).map((hero) => hero.name),
    }));
    return setUpSteps(players.length, named?.levels.length ?? heroLevels, seated);
  },
  stepOf: ({ view }) => `${view.round} ${view.revealed}`,
  ideas: [
    {
      title: 'The aim',
      rule: 'goal',
      say: ({ options }) =>
        `Defeat a boss, or bring all three of your heroes to full level, ${options.players.length > 1 ? 'before anyone else does' : 'in as few encounters as you can'}.`,
    },
    {
      title: 'A boss',
      rule: 'boss-win',
      isDue: ({ view }) => view.boss || (view.round > 3 && !view.revealed),
      say: () =>
        'When one is in the encounter, tap Boss. Whoever beats that encounter by the most wins the game at once.',
    },
    {
      title: 'Level up',
      rule: 'level-up',
      isDue: isAfterAWin,
      say: () => 'Each winner slides one hero’s cover down a line. Only the lowest line that shows counts.',
    },
    {
      title: 'Relics',
      rule: 'claiming',
      isDue: isAfterAWin,
      say: () =>
        'Each winner may take one from the encounter, best margin first. In a later fight, play it on a hero who shares a power.',
    },
    {
      title: 'Clear away',
      rule: 'next-encounter',
      isDue: ({ view }) => view.round > 1 && !view.revealed,
      say: ({ view }) =>
        `Discard the encounter and all allies. Hands are never refilled. ${at(view.players, view.active).name} reveals the next.`,
    },
    {
      title: 'Reveal',
      rule: 'reveal',
      isDue: ({ view }) => !view.revealed,
      say: ({ view }) =>
        `${at(view.players, view.active).name} lays ${encounterSize(view.players.length)} dungeon cards face up: the encounter. Do what they say when revealed, from left to right.`,
    },
    {
      title: 'The test',
      rule: 'highest-power',
      say: () =>
        'Add up the encounter’s Strength, Agility and Magic. Only the highest matters: tap that power, and its total.',
    },
    {
      title: 'Your party',
      rule: 'must-exceed',
      isDue: isRevealed,
      say: () =>
        'Add up the same power on your three heroes. To win you need more than the encounter: equal is not enough.',
    },
    {
      title: 'Fight or loot',
      rule: 'fight-or-loot',
      isDue: isRevealed,
      say: () =>
        'In turn, say which. A looter draws a card and cannot win: tap their Loot. A fighter risks only the cards spent.',
    },
    {
      title: 'Allies',
      rule: 'allies',
      isDue: isRevealed,
      say: () =>
        'Now take turns to play cards. A fighter’s monster adds its icons for this fight only: tap that player’s power to add it.',
    },
    {
      title: 'Traps',
      rule: 'playing-traps',
      isDue: isRevealed,
      say: () =>
        'Anyone may add one to the encounter, even to change which power is highest. Each hero’s ability works once an encounter.',
    },
    {
      title: 'The verdict',
      rule: 'passing',
      isDue: isRevealed,
      say: () =>
        'When all pass in a row, every fighter who is ahead wins, each on their own. Tap the big button to move on.',
    },
  ],
} satisfies Primer<At, Content, RuleId>;
