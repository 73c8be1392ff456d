/** Heroes of Tenefyr, for a table's first game. */
import { SORTING } from '../../../../print/tenefyr/guide.ts';
import { tableSetUp } from '../../../../print/tenefyr/setup.ts';
import { at, sumBy, unique } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { type Content, cardsOf, DIFFICULTIES, type Difficulty } from '../../../../rules/tenefyr/cards/cards.ts';
import { BOSS, type RuleId } from '../../../../rules/tenefyr/engine/expedition.ts';
import type { TableEvent } from '../../../../rules/tenefyr/table/events.ts';
import { isBossDue, type Table, type TableOptions } from '../../../../rules/tenefyr/table/state.ts';
import { setUpSteps } from '../../../../rules/tenefyr/text/set-up.ts';
import { hasHappened, type Moment, type Primer } from '../../../shell/first-game/primer.ts';

type At = Moment<Table, TableEvent, TableOptions>;

function markAt(content: Content, steps: number): Difficulty | undefined {
  return DIFFICULTIES.find((difficulty) => content.steps[difficulty] === steps);
}

const isHome = ({ view }: At): boolean => view.step === 'village';
const isAway = (moment: At): boolean => !isHome(moment);

export default {
  picture(content, { names, heroes = names, steps }) {
    const party = heroes.flatMap((hero) => cardsOf(content, 'hero').find(({ name }) => name === hero) ?? []);
    const mark = markAt(content, steps);
    // A start that our track lacks is drawn as its Normal.
    const track = mark ? content.steps : { ...content.steps, normal: steps };
    return tableSetUp({ ...content, cards: unique([...party, ...content.cards]), steps: track }, names.length, mark);
  },
  kitStep: SORTING,
  steps: (content, { names, heroes = names, steps }, isKit) =>
    setUpSteps({
      heroes: names.length,
      steps,
      difficulty: isKit ? markAt(content, steps) : undefined,
      party: names.map((name, seat) => (name === heroes[seat] ? name : `${name} (${heroes[seat]})`)),
    }),
  // Adding up a fight is one step with it.
  stepOf: (moment) => `${moment.view.trips} ${isHome(moment)} ${sumBy(moment.view.beaten, Number)}`,
  ideas: [
    {
      title: 'The aim',
      rule: 'goal',
      say: ({ view }) =>
        `Raid dungeons together to strengthen your decks. In ${counted(view.steps, 'step')} the token reaches the skull, and you must beat the boss.`,
    },
    {
      title: 'The boss',
      rule: 'boss-fight',
      isDue: ({ view }) => view.site === BOSS || isBossDue(view),
      say: () =>
        'Fight its four stages in a row, with no reshuffle and no retreat. Lose one, and you all lose the game.',
    },
    {
      title: 'Loot',
      rule: 'loot',
      isDue: (moment) => hasHappened(moment, 'card-won'),
      say: () =>
        'Whoever reached the total turns the enemy round and discards it: it is their card now. Pass the first-player marker on.',
    },
    {
      title: 'Push your luck',
      rule: 'going-on',
      isDue: ({ view }) => view.step === 'onward',
      say: ({ view }) =>
        `Retreat for one step, or turn up the next enemy with what is left of your decks. A lost fight ${view.suddenDeath ? 'ends the game' : 'costs two steps'}.`,
    },
    {
      title: 'Driven out',
      rule: 'lost-fight',
      isFor: ({ suddenDeath }) => !suddenDeath,
      isDue: (moment) => isHome(moment) && (moment.view.exit === 'beaten' || moment.view.trips > 2),
      say: () =>
        'When you lose a fight, you keep the loot that you had won. The enemy stays on its pile, at full strength.',
    },
    {
      title: 'Rewards',
      rule: 'rewards',
      isDue: (moment) => isHome(moment) && (moment.view.exit === 'cleared' || moment.view.trips > 1),
      say: () =>
        'Beat all four enemies of a dungeon, on one trip or several, and a hero of your choice takes its reward.',
    },
    {
      title: 'Home again',
      rule: 'reshuffle',
      isDue: (moment) => isHome(moment) && moment.view.trips > 0,
      say: () =>
        'Only here do you shuffle your discards, loot and all, back into your deck. Turn your skill face up again.',
    },
    {
      title: 'Choose a dungeon',
      rule: 'choosing',
      isDue: isHome,
      say: () =>
        'Any pile will do, and its top enemy shows what you face. Level 1 is the gentlest. Tap the one you enter.',
    },
    {
      title: 'Draw three',
      rule: 'redraw',
      isDue: isAway,
      say: ({ view }) =>
        `${at(view.names, view.first)} starts. Play all three, or discard them all and draw again. Nobody reshuffles down here, so redraws run out.`,
    },
    {
      title: 'Skills',
      rule: 'skills',
      isDue: isAway,
      say: () => 'Once a trip you may play your skill with a hand that you keep. Then turn it face down.',
    },
    {
      title: 'Add it up',
      rule: 'running-total',
      isDue: isAway,
      say: ({ view }) =>
        `One hand each, clockwise, into one total. Reach the enemy’s strength for ${view.names.length} heroes and tap Won. If all fall short, tap Failed.`,
    },
  ],
} satisfies Primer<At, Content, RuleId>;
