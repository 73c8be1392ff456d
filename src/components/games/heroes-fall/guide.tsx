import type { JSX } from 'preact';
import { SCREEN_STYLE } from '../../../print/core/kit.ts';
import { faceOf } from '../../../print/heroes-fall/faces.ts';
import { workThrough } from '../../../rules/core/example.ts';
import { at, range } from '../../../rules/core/lists.ts';
import { type Card, encounterSize, LIMITS } from '../../../rules/heroes-fall/cards/cards.ts';
import { STOCK } from '../../../rules/heroes-fall/cards/content.ts';
import { POWERS, type Powers, powers } from '../../../rules/heroes-fall/engine/powers.ts';
import { levelsToWin, startingLevels, testedPowers } from '../../../rules/heroes-fall/engine/verdict.ts';
import type { TableMove } from '../../../rules/heroes-fall/table/state.ts';
import { createTable } from '../../../rules/heroes-fall/table/table.ts';
import { setUpSteps } from '../../../rules/heroes-fall/text/set-up.ts';
import { DrawingView } from '../../print/DrawingView.tsx';
import type { Checklist, Example, Guide } from '../../rules/guide.ts';
import { Icons, Total } from './shared/Powers.tsx';

const HERO = at(STOCK.heroes, 0);
const NAMES = ['Ann', 'Bo', 'Cy'];

function face(card: Card): JSX.Element {
  return <DrawingView drawing={faceOf(card, SCREEN_STYLE)} game="heroes-fall" label={card.name} />;
}

function sample(kind: Card['kind']): JSX.Element {
  const alike = STOCK.dungeon.filter((card) => card.kind === kind && card.abilities.length > 0);
  return face(alike.find((card) => card.abilities.length > 1) ?? at(alike, 0));
}

function checklist(players: number): Checklist {
  const levels = startingLevels(players, HERO.levels.length);
  const reveal = `Reveal ${encounterSize(players)} cards. With our heroes, a full party is ${levelsToWin(HERO.levels.length) - levels} wins away.`;
  return { choices: { Players: String(players) }, steps: [...setUpSteps(players, HERO.levels.length), reveal] };
}

/** Ann is the active player. */
function example(title: string, story: string, encounter: Powers, parties: Powers[], boss = false): Example {
  const table = createTable(STOCK);
  const state = table.setup({
    players: parties.map((_, seat) => ({ name: at(NAMES, seat), heroes: [] })),
    heroLevels: 4,
    isQuick: true,
  });
  const totals = POWERS.flatMap((power): TableMove[] => [
    { type: 'encounter', power, amount: encounter[power] },
    ...parties.map((party, seat): TableMove => ({ type: 'party', seat, power, amount: party[power] })),
  ]);
  workThrough(table, state, [...totals, { type: 'boss', present: boss }]);
  const verdict = workThrough(table, state, [{ type: 'settle' }]);
  const picture = (
    <div class="stack">
      <div class="row">
        {POWERS.map((power) => (
          <span key={power} class="grow">
            <Total power={power} amount={encounter[power]} isTested={testedPowers(encounter).includes(power)} />
          </span>
        ))}
      </div>
      {parties.map((party, seat) => (
        <p key={seat} class="row">
          <b class="grow">{NAMES[seat]}</b> <Icons powers={party} />
        </p>
      ))}
    </div>
  );
  return { title, story, picture, lines: verdict.filter(({ rule }) => rule !== 'reveal') };
}

export default function guide(): Guide {
  return {
    overview: [
      'You lead three heroes into a dungeon that everyone shares. The first player to defeat a boss, or to bring all three heroes to full level, wins.',
      'Each encounter is a row of monsters, traps and relics. Add up its Strength, Agility and Magic: only the highest is tested. Fight, and you must exceed that number in the same power to gain a level and perhaps a relic. Loot instead, and you draw a card.',
      'Your hand is never refilled, so every card is a decision. A monster joins you for one fight. A relic stays on a hero for good. A trap changes the encounter for everyone, and can turn the test towards your strength or snatch a win from a rival.',
      'No cards from the published game are public, so the heroes and both dungeons here are our own. The table helper works from bare numbers, and suits any cards.',
    ],
    checklists: range(LIMITS.players).map((index) => checklist(index + 1)),
    turn: [
      { title: 'Reveal', text: 'The active player lays out the encounter, and its abilities go off.', rule: 'reveal' },
      { title: 'Fight or loot', text: 'Declare in turn. A looter draws a card at once.', rule: 'fight-or-loot' },
      { title: 'Play', text: 'Take turns with allies, traps, relics and abilities until all pass.', rule: 'turns' },
      { title: 'Judge', text: 'Each fighter who exceeds the highest power wins.', rule: 'highest-power' },
      { title: 'Rewards', text: 'Winners level up a hero, then pick relics by margin.', rule: 'level-up' },
      { title: 'Clear', text: 'Discard the encounter and allies. The next player is active.', rule: 'next-encounter' },
    ],
    parts: [
      {
        title: 'A hero',
        picture: face(HERO),
        notes: [
          'The ability works from level 1.',
          'Each line is a level. A cover hides the ones not yet reached, and only the lowest visible line counts.',
          'An arm is Strength, a winged foot Agility and a swirl Magic.',
        ],
      },
      {
        title: 'A monster',
        picture: sample('monster'),
        notes: [
          'Its icons add to the encounter, or to your party if you play it as an ally.',
          'Reveal and Foe abilities work in the encounter. An Ally ability works only from your hand.',
        ],
      },
      {
        title: 'A trap',
        picture: sample('trap'),
        notes: [
          'Revealed or played, it joins the encounter, icons and all.',
          'It affects every fighter, and no looter.',
        ],
      },
      {
        title: 'A relic',
        picture: sample('relic'),
        notes: [
          'In the encounter, only its icons count.',
          'Equip it to a hero who shows one of its powers on any line.',
        ],
      },
      {
        title: 'A boss',
        picture: sample('boss'),
        notes: [
          'Defeat its encounter to win the game.',
          'From your hand it is a mighty ally, or you may unleash it and try for the game.',
        ],
      },
    ],
    examples: [
      example(
        'Equal is not enough',
        'Agility is the highest total, so Ann’s great Strength is no help.',
        powers(5, 8, 3),
        [powers(9, 8, 1), powers(4, 11, 2), powers(7, 9, 3)],
      ),
      example(
        'Two powers tie',
        'Strength and Magic are both 6, so either will do. Ann is the active player.',
        powers(6, 2, 6),
        [powers(8, 3, 2), powers(3, 5, 8)],
      ),
      example(
        'Two beat the boss',
        'Ann is the active player and falls short. Bo and Cy win by the same margin.',
        powers(3, 2, 12),
        [powers(9, 4, 7), powers(2, 5, 14), powers(6, 3, 14)],
        true,
      ),
    ],
  };
}
