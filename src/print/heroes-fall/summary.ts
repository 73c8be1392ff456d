import { capitalised } from '../../rules/core/words.ts';
import about from '../../rules/heroes-fall/about.ts';
import { HAND_SIZE } from '../../rules/heroes-fall/cards/cards.ts';
import { POWERS } from '../../rules/heroes-fall/engine/powers.ts';
import { rule, type Summary } from '../core/summary.ts';
import type { Run } from '../core/text.ts';
import { EMBLEM, GAME_COLOUR } from './colours.ts';
import { symbolOf } from './symbols.ts';

const KEY = POWERS.flatMap((power): Run[] => [symbolOf(power), { bold: `\u00a0${capitalised(power)} ` }]);

export const SUMMARY: Summary = {
  title: about.title,
  colour: GAME_COLOUR,
  icon: EMBLEM,
  credit: `An unofficial aid for the game by ${about.makers}. The wording, the look and the starred rulings are ours.`,
  sections: [
    {
      title: 'The aim',
      paragraphs: [
        'Be the first to defeat an encounter that holds a boss, or to bring all three of your heroes to full level. Everyone faces the same encounters, with three powers:',
        KEY,
      ],
    },
    {
      title: 'Setting up',
      paragraphs: [
        'Agree on one dungeon deck, and shuffle it. Deal, draft or freely choose three heroes each, as you all agree. Cover all but each hero’s first line: only the lowest visible line counts, and a level slides the cover down one line.',
        `Everyone takes one level for each player above two, on any of their heroes, and draws a secret hand of ${HAND_SIZE} from the dungeon deck. Pick the active player at random.`,
      ],
    },
    {
      title: 'Each encounter',
      paragraphs: [
        rule(
          '1. Reveal',
          'The active player lays 3 cards face up in a row, plus 1 for each player above two. Then resolve their abilities from left to right, and those of any cards that they add. A trap’s condition, and its effect on players, wait until all have declared*.',
        ),
        rule(
          '2. Fight or loot',
          'Declare aloud, clockwise from the active player, and stand by it. A looter at once draws a card. Looters are safe from traps but not from monsters’ abilities, may play only traps and abilities, and gain no level or relic. If everyone loots, go to step 6.',
        ),
        rule(
          '3. Play',
          'Clockwise from the active player, each plays any number of cards and abilities, which resolve at once, or passes. You may play again after passing. Go round until everyone passes in a row; the active player’s first turn never counts as a pass.',
        ),
        rule(
          '4. Judge',
          'Total each power across the encounter: the highest is the one to beat. Each fighter totals that same power from their own heroes, relics, allies and abilities, and wins by exceeding it. Equal is not enough. If powers tie for highest, beat any one; your margin is your best. Nobody pools, several may win, and no total is below 0.',
        ),
        rule(
          '5. Rewards',
          'If the encounter holds a boss, the winner with the biggest margin wins the game. Otherwise each winner raises one hero by one level, and may take one relic from the encounter into their hand, biggest margin first. Losing costs nothing.',
        ),
        rule('6. Clear', 'Discard the encounter with all traps and allies. The next player clockwise becomes active.'),
      ],
    },
    {
      title: 'The cards',
      paragraphs: [
        rule(
          'Monsters',
          'A fighter plays them from hand as allies, for this encounter only. An ally adds its icons to your party, and uses only its Ally ability.',
        ),
        rule(
          'Traps',
          'One played from hand joins the end of the encounter, icons and all, and affects every fighter, you included. A trap that says “if” is checked again after every play, and a one-off effect happens once*.',
        ),
        rule(
          'Relics',
          'A fighter equips one to a hero who shows one of its powers on any line; one with no icons fits anyone. It counts at once, and stays. A hero holds one relic: discard it to equip another. It never moves to another hero. In the encounter, only a relic’s icons count.',
        ),
        rule(
          'Bosses',
          'A fighter may play one as an ally, which wins nothing by itself, or into the encounter, where its abilities trigger and any fighter may defeat it. An unbeaten boss is discarded.',
        ),
        rule(
          'Abilities*',
          'A hero’s or relic’s ability works from level 1, once an encounter unless it is always on. What it changes lasts until the encounter ends.',
        ),
      ],
    },
    {
      title: 'The deck and your hand',
      paragraphs: [
        rule(
          'An empty deck',
          'Whenever a card is needed and the deck is empty, shuffle the discards into a new deck, even in the middle of a reveal. If the two together cannot fill an encounter and give each player a card, everyone first discards down to seven*.',
        ),
        rule(
          'Hands',
          'They have no limit and are never refilled. You gain cards only by looting, claiming relics and abilities.',
        ),
      ],
    },
    {
      title: 'Ties',
      paragraphs: [
        'Every tie, for a relic, a boss or a last level, goes to the active player, or else the nearest player clockwise. A boss comes before a last level.',
      ],
    },
    {
      title: 'Words on the cards*',
      paragraphs: [
        'The leader has the most levels, ties included. A rival is any other player. “Here” is the encounter, and its last card is the rightmost. Abilities do not count a boss as a monster. You choose what you discard. Add icons and bonuses before any swap.',
      ],
    },
    {
      title: 'Playing solo*',
      paragraphs: [
        'Reveal 3 cards, start with no levels, and win in as few encounters as you can. Looted and lost ones count.',
      ],
    },
  ],
};
