import type { JSX } from 'preact';
import { SCREEN_STYLE } from '../../../print/core/kit.ts';
import { faceOf } from '../../../print/tenefyr/faces.ts';
import type { CardId, Input } from '../../../rules/core/contract.ts';
import { workThrough } from '../../../rules/core/example.ts';
import { at, range } from '../../../rules/core/lists.ts';
import { capitalised } from '../../../rules/core/words.ts';
import { bossesOf, DIFFICULTIES, type Difficulty, MAX_HEROES, MIN_HEROES } from '../../../rules/tenefyr/cards/cards.ts';
import { catalogueOf } from '../../../rules/tenefyr/cards/catalogue.ts';
import { STOCK } from '../../../rules/tenefyr/cards/content.ts';
import type { RuleId } from '../../../rules/tenefyr/engine/expedition.ts';
import { createGame, KEEP, REDRAW, SKILL } from '../../../rules/tenefyr/engine/game.ts';
import type { Move } from '../../../rules/tenefyr/engine/state.ts';
import { setUpSteps } from '../../../rules/tenefyr/text/set-up.ts';
import { DrawingView } from '../../print/DrawingView.tsx';
import type { Checklist, Example, Guide } from '../../rules/guide.ts';
import { LayoutPicture } from './table/LayoutPicture.tsx';

const cards = catalogueOf(STOCK);
const game = createGame(STOCK);

function face(id: CardId): JSX.Element {
  const card = cards.card(id);
  return <DrawingView game="tenefyr" drawing={faceOf(card, SCREEN_STYLE)} label={card.name} />;
}

function checklist(heroes: number, difficulty: Difficulty): Checklist {
  return {
    choices: { Heroes: String(heroes), Difficulty: capitalised(difficulty) },
    steps: setUpSteps({ heroes, steps: STOCK.steps[difficulty], difficulty }),
  };
}

/** The Barbarian and the Thief's first fight, with the cards coming as told. */
function example(title: string, story: string, enemy: CardId, inputs: readonly Input<Move>[]): Example {
  const state = game.setup({
    heroes: ['barbarian', 'thief'].map((card) => ({ card, name: cards.card(card).name })),
    boss: at(bossesOf(STOCK), 0),
    difficulty: 'normal',
    suddenDeath: false,
    noRedraw: false,
  });
  for (let prompt = game.next(state); prompt.kind === 'draw'; prompt = game.next(state)) {
    game.apply(state, prompt.from.includes(enemy) ? enemy : at(prompt.from, 0));
  }
  const enter: Move = { type: 'enter', site: state.sites.findIndex((site) => site.enemy === enemy) };
  return { title, story, picture: face(enemy), lines: workThrough(game, state, [enter, ...inputs]) };
}

const TURN: readonly { title: string; text: string; rule: RuleId }[] = [
  { title: 'Choose a dungeon', text: 'Enter any that is not cleared, and face its top enemy.', rule: 'choosing' },
  { title: 'Draw three', text: 'Keep the hand, or discard all of it and draw again.', rule: 'redraw' },
  {
    title: 'Add it up',
    text: 'Play the hand, with your skill if you like. If the total is short, the next hero goes.',
    rule: 'running-total',
  },
  {
    title: 'Take the loot',
    text: 'The final blow wins the enemy’s card. If every hero falls short, you are driven out.',
    rule: 'loot',
  },
  {
    title: 'Go on or retreat',
    text: 'Face the next enemy with what is left of your decks, or go home.',
    rule: 'going-on',
  },
  { title: 'Return', text: 'Move the token one step, or two after a lost fight, and reshuffle.', rule: 'reshuffle' },
];

export default function guide(): Guide {
  return {
    overview: [
      'Two to four heroes have a few days to get ready for a boss that would crush them today. You raid dungeons together, and every enemy you beat is turned round and becomes a stronger card in somebody’s deck.',
      'In a fight each hero has one turn: draw three cards and add them to the party’s total. If you dislike a hand, throw all of it away and draw another, as often as you like. But nobody reshuffles inside a dungeon, so your deck is your stamina.',
      'After each win you choose: go home, or turn over the next enemy. Going home moves the token one step towards the skull, and losing a fight moves it two. Beat all four enemies and you take the dungeon’s reward as well.',
      'At the skull you fight the boss’s four stages on one pass through your decks. Win all four and you all win.',
    ],
    checklists: range(MAX_HEROES + 1)
      .slice(MIN_HEROES)
      .flatMap((heroes) => DIFFICULTIES.map((difficulty) => checklist(heroes, difficulty))),
    turn: TURN,
    parts: [
      {
        title: 'A dungeon card',
        picture: face('barrow-spider'),
        notes: [
          'The numeral is its level, from I to V.',
          'The three large numbers are its strength against two, three and four heroes.',
          'Its rule, if it has one, applies only while you fight it.',
          'The upside-down end is the loot: its power, and sometimes an ability.',
        ],
      },
      {
        title: 'A skill',
        picture: face('rage'),
        notes: [
          'It lies beside your deck, never in it.',
          'Once a trip, play it with a hand that you keep, then turn it face down.',
        ],
      },
      {
        title: 'The dungeons',
        picture: <LayoutPicture />,
        notes: [
          'Each level is a column of two piles, with the easiest on the left.',
          'The reward beside a pile goes to the party that clears it.',
        ],
      },
    ],
    examples: [
      example(
        'A redraw pays off',
        'The Barbarian and the Thief meet a Goblin Scout. The Barbarian’s first hand is three 0s.',
        'goblin-scout',
        [
          ...['stumble', 'stumble', 'stumble', REDRAW],
          ...['barbarian', 'strike', 'stumble', KEEP],
          ...['strike', 'stumble', 'strike', KEEP],
        ],
      ),
      example(
        'A skill wins it alone',
        'Against a Cellar Rat the Barbarian holds 1, and spends Rage so that the Thief need not draw.',
        'cellar-rat',
        [...['strike', 'stumble', 'stumble', SKILL], ...['strike', 'stumble']],
      ),
      example(
        'Driven out',
        'A Sporeling allows no redraws. Both heroes draw badly, and neither spends a skill.',
        'sporeling',
        [...['stumble', 'stumble', 'strike', KEEP], ...['stumble', 'stumble', 'stumble', KEEP]],
      ),
    ],
  };
}
