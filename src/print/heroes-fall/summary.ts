import { capitalised } from '../../rules/core/words.ts';
import about from '../../rules/heroes-fall/about.ts';
import { HAND_SIZE } from '../../rules/heroes-fall/cards/cards.ts';
import { POWER_ICONS } from '../../rules/heroes-fall/cards/symbols.ts';
import { POWERS } from '../../rules/heroes-fall/engine/powers.ts';
import type { Summary } from '../core/summary.ts';
import type { Run } from '../core/text.ts';
import { EMBLEM, GAME_COLOUR, POWER_COLOURS } from './colours.ts';

function step(name: string, words: string): Run[] {
  return [{ bold: `${name}. ` }, words];
}

const KEY = POWERS.flatMap((power): Run[] => [
  { icon: POWER_ICONS[power], colour: POWER_COLOURS[power] },
  { bold: `\u00a0${capitalised(power)} ` },
]);

export const SUMMARY: Summary = {
  title: about.title,
  subtitle: 'Rules summary. Every ruling is in the app, under Rules.',
  colour: GAME_COLOUR,
  icon: EMBLEM,
  credit: `An unofficial aid for the game by ${about.makers}. The wording, the look and the rulings so headed are ours.`,
  sections: [
    {
      title: 'The aim',
      paragraphs: [
        'Defeat an encounter that holds a boss, or bring all three of your heroes to full level. There are three powers:',
        KEY,
      ],
    },
    {
      title: 'Setting up',
      paragraphs: [
        'Shuffle one dungeon deck. Deal, draft or choose three heroes each, and cover all but their first lines. Only a hero’s lowest visible line counts.',
        `Everyone takes one level for each player above two, and draws ${HAND_SIZE} cards. Pick the active player at random.`,
      ],
    },
    {
      title: 'The cards',
      paragraphs: [
        step('Monsters', 'From hand, an ally for this encounter, using only its Ally ability.'),
        step('Traps', 'They join the encounter and affect every fighter, you included.'),
        step(
          'Relics',
          'Equip one to a hero who shows one of its powers on any line. It stays until replaced. In the encounter, only its icons count.',
        ),
        step('Bosses', 'Play one as an ally, or into the encounter to try for the game.'),
      ],
    },
    {
      title: 'Each encounter',
      paragraphs: [
        step(
          '1. Reveal',
          'The active player lays out 3 cards, plus 1 for each player above two. Resolve abilities from left to right. A trap’s condition, and its effect on players, wait for step 3.',
        ),
        step(
          '2. Fight or loot',
          'Declare in turn. A looter draws a card, ignores traps, may play only traps and abilities, and cannot win.',
        ),
        step(
          '3. Play',
          'In turn, play any number of allies, traps, relics and abilities, until everyone passes in a row. The active player’s first turn is never a pass.',
        ),
        step(
          '4. Judge',
          'Total each power in the encounter. Each fighter who exceeds the highest total, in that same power, wins. Equal is not enough. If powers tie for highest, beat any one.',
        ),
        step(
          '5. Rewards',
          'Each winner levels up one hero, and may take one relic into hand, biggest margin first. Losing costs nothing.',
        ),
        step(
          '6. Clear',
          'Discard the encounter, traps and allies. The next player becomes active. Hands are never refilled.',
        ),
      ],
    },
    {
      title: 'Ties',
      paragraphs: [
        'A boss goes to the biggest margin, and comes before a last level. Every tie goes to the active player, then clockwise.',
      ],
    },
    {
      title: 'Our rulings',
      paragraphs: [
        'The leader has the most levels, ties included. “Here” is the encounter, and its last card is the rightmost. Add icons and bonuses before any swap.',
        step('Solo', 'Reveal 3 cards, and win in as few encounters as you can.'),
      ],
    },
  ],
};
