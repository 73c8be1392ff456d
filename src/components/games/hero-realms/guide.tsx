import type { JSX } from 'preact';
import { SCREEN_STYLE } from '../../../print/core/kit.ts';
import { faceOf } from '../../../print/hero-realms/faces.ts';
import type { CardId } from '../../../rules/core/contract.ts';
import { workThrough } from '../../../rules/core/example.ts';
import { at, range } from '../../../rules/core/lists.ts';
import { catalogueOf } from '../../../rules/hero-realms/cards/catalogue.ts';
import { STOCK } from '../../../rules/hero-realms/cards/content.ts';
import { arrange, type SeatCards } from '../../../rules/hero-realms/engine/arrange.ts';
import { FORMAT_IDS, FORMATS, type Format } from '../../../rules/hero-realms/engine/formats.ts';
import { createGame } from '../../../rules/hero-realms/engine/game.ts';
import type { Move } from '../../../rules/hero-realms/engine/state.ts';
import { setUpSteps } from '../../../rules/hero-realms/text/set-up.ts';
import { readAloud } from '../../../rules/hero-realms/text/wording.ts';
import { DrawingView } from '../../print/DrawingView.tsx';
import type { Checklist, Example, Guide } from '../../rules/guide.ts';
import styles from './Guide.module.css';

const cards = catalogueOf(STOCK);
const game = createGame(STOCK);

function Faces({ names }: { names: readonly CardId[] }): JSX.Element {
  return (
    <div class={styles.faces}>
      {names.map((name, index) => {
        const { card } = cards.of(name);
        return (
          <DrawingView
            key={index}
            drawing={faceOf(card, SCREEN_STYLE)}
            game="hero-realms"
            label={`${name}. ${readAloud(card)}`}
          />
        );
      })}
    </div>
  );
}

function checklist(format: Format, players: number): Checklist {
  const names = range(players).map((seat) => `Player ${seat + 1}`);
  return {
    choices: { Format: FORMATS[format].title, Players: String(players) },
    steps: setUpSteps(STOCK, { format, names, first: 0 }),
  };
}

function example(title: string, story: string, seats: readonly SeatCards[], moves: readonly Move[]): Example {
  const state = arrange(STOCK, { format: 'duel', names: ['Ann', 'Bo'], first: 0 }, seats);
  const shown = state.players.flatMap(({ inPlay }, seat) => [
    ...at(state.hands, seat),
    ...inPlay.map(({ card }) => card),
  ]);
  return { title, story, picture: <Faces names={shown} />, lines: workThrough(game, state, moves) };
}

export default function guide(): Guide {
  return {
    overview: [
      'Everyone starts with the same ten weak cards and 50 health. You win by bringing your rivals to 0.',
      'Each turn you play your whole hand for free. It gives gold, which buys better cards from a shared market, and combat, which hurts your rivals. What you buy goes in your discard pile, and joins your deck when you next reshuffle.',
      'Actions and items last one turn. Champions stay on the table and work every turn until a rival spends combat to stun them, and guards must be stunned before anything else of yours can be touched.',
      'Most cards belong to one of four factions, and many do more when another card of their faction is in play. So buy gold early and combat late, keep to a faction or two, and sacrifice your starting cards when you can.',
    ],
    checklists: FORMAT_IDS.flatMap((format) =>
      range(FORMATS[format].most + 1)
        .slice(FORMATS[format].fewest)
        .map((players) => checklist(format, players)),
    ),
    turn: [
      {
        title: 'Main Phase',
        text: 'In any order: play cards, use their abilities, buy with gold and attack with combat.',
        rule: 'main-phase',
      },
      {
        title: 'Discard Phase',
        text: 'Lose unspent gold and combat. Discard your hand, actions and items, and prepare your champions.',
        rule: 'discard-phase',
      },
      {
        title: 'Draw Phase',
        text: 'Draw five cards, reshuffling your discard pile if your deck runs out.',
        rule: 'draw-phase',
      },
    ],
    parts: [
      {
        title: 'A champion',
        picture: <Faces names={['Dire Wolf']} />,
        notes: [
          'The number at the top is its cost in gold.',
          'The colour and the mark beside the picture give its faction.',
          'Expend: turn it sideways for this, once a turn.',
          'Ally: once a turn, with another card of its faction in play.',
          'The shield is its defense, the combat that stuns it. “Guard” means that it shields you and your other champions.',
        ],
      },
      {
        title: 'An action',
        picture: <Faces names={["Nature's Bounty"]} />,
        notes: [
          'The first line happens as soon as you play it.',
          'Ally: once a turn, with another card of its faction in play.',
          'Sacrifice: give the card up for good to gain this as well.',
        ],
      },
    ],
    examples: [
      example(
        'Two copies are allies',
        'Ann holds two Sparks. One alone would give 3 combat.',
        [{ hand: ['Spark', 'Spark'] }],
        [{ type: 'play-all' }, { type: 'attack', seat: 1, amount: 10 }],
      ),
      example(
        'Getting past a guard',
        'Ann holds Dark Energy. Bo has an Orc Grunt, which is a guard, and a Street Thug. She must stun the guard first, and may then choose between Bo and the Thug.',
        [{ hand: ['Dark Energy'] }, { inPlay: ['Orc Grunt', 'Street Thug'] }],
        [
          { type: 'play-all' },
          { type: 'attack-champion', seat: 1, card: 'Orc Grunt' },
          { type: 'attack', seat: 1, amount: 4 },
        ],
      ),
      example(
        'Spending a Fire Gem twice',
        'Ann holds a Fire Gem. She takes its gold, and then sacrifices it for combat.',
        [{ hand: ['Fire Gem'] }],
        [
          { type: 'play-all' },
          { type: 'use', card: 'Fire Gem', slot: 'sacrifice', option: 0 },
          { type: 'attack', seat: 1, amount: 3 },
        ],
      ),
    ],
  };
}
