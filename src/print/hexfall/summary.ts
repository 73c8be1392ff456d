import { listed } from '../../rules/core/words.ts';
import about from '../../rules/hexfall/about.ts';
import {
  boxOf,
  type Content,
  MONSTERS,
  POWER_UP_IDS,
  POWER_UPS,
  TERRAIN,
  TERRAINS,
} from '../../rules/hexfall/engine/content.ts';
import type { Section, Summary } from '../core/summary.ts';
import type { Run } from '../core/text.ts';
import { GAME_COLOUR } from './colours.ts';

function step(name: string, words: string): Run[] {
  return [{ bold: `${name}. ` }, words];
}

const EXPANSION: Section = {
  title: 'The Shadows of Hexfall',
  paragraphs: [
    step('Temples', 'An action there heals 3. Three monsters on one destroy it.'),
    step(
      'The Ancient One',
      'It spawns in the round after the Boss dies, on the Temple nearest to where the Boss fell. It attacks last, and must be slain too (our ruling).',
    ),
  ],
};

export function summaryOf(content: Content, expansion: boolean): Summary {
  const { tiles, heroes, spawns, monsters } = boxOf(expansion);
  const terrains = TERRAINS.filter((terrain) => tiles[terrain] > 0);
  const each = (name: string): string => (spawns === 1 ? `a ${name}` : `${spawns} ${name}s`);
  const { grunt, brute, boss } = MONSTERS;
  const sections: Section[] = [
    {
      title: 'The aim',
      paragraphs: [
        'Seal all three portals and slay the Boss. You lose as soon as two villages are destroyed or every hero has fallen.',
      ],
    },
    {
      title: 'Setting up',
      paragraphs: [
        `Shuffle the tiles (${listed(terrains.map((terrain) => `${tiles[terrain]} ${TERRAIN[terrain].name.toLowerCase()}s`))}), lay them face down in any connected shape and flip them.`,
        `Stand each structure on its tile. Put a shard on each ruin, ${content.villageHealth} Health in hearts on each village and ${each('Grunt')} on each portal. All ${heroes.length} heroes play, starting in any villages. You need one die.`,
      ],
    },
    {
      title: 'Each round: first the monsters',
      paragraphs: [
        step(
          '1. Spawn',
          `Each open portal spawns ${each('Grunt')}, or ${each('Brute')} once any portal is sealed. With two sealed, the Boss comes instead, once: on the open portal, or else the ruin nearest the last seal. Skip a spawn past ${monsters.grunt} Grunts or ${monsters.brute} Brutes (our ruling).`,
        ),
        step(
          '2. Target',
          'Each picks the nearest hero or village, by walking distance. Heroes win ties; you settle the rest.',
        ),
        step('3. Move', `Grunts and Brutes move ${grunt.speed} tile towards it, and the Boss ${boss.speed}.`),
        step(
          '4. Attack',
          `Grunts, then Brutes, then the Boss. You choose which hero on a tile takes each attack, but the Boss hits them all with one roll. A village takes ${grunt.villageDamage}, ${brute.villageDamage} or ${boss.villageDamage} with no roll, and never heals.`,
        ),
      ],
    },
    {
      title: 'Damage',
      paragraphs: [
        [{ bold: 'One die + Attack − Defense' }, ', never below 0, for heroes and monsters alike. Wounds stay.'],
      ],
    },
    {
      title: 'Then the heroes',
      paragraphs: [
        'In any order, each hero moves up to 2 tiles and takes one action before, between or after the steps. Nothing blocks movement.',
        step('Attack', 'Roll against one monster on your tile.'),
        step('Loot', 'Take a shard from your tile and roll for a power-up. A hero carries one shard at most.'),
        step(
          'Seal',
          'On a portal, roll the number on your board, or 4–6 with a shard. Success spends the shard and heals every living hero by 5. Failure costs 5 Health, or 2 with a shard.',
        ),
        'A fallen hero is out for good, and drops any shard.',
      ],
    },
    {
      title: 'Power-ups',
      paragraphs: [
        POWER_UP_IDS.flatMap((id, face): Run[] => {
          const { name, icon, text } = POWER_UPS[id];
          return [{ bold: `${face + 1} ` }, { icon, colour: GAME_COLOUR }, { bold: ` ${name}. ` }, `${text}\n`];
        }),
        'They work at once, stack and outlast the shard.',
      ],
    },
    {
      title: 'With an Overseer',
      paragraphs: ['One player runs the monsters, choosing any target and path for each, and wins if the heroes lose.'],
    },
    ...(expansion ? [EXPANSION] : []),
  ];
  return {
    title: about.title,
    subtitle: 'Rules summary. Every ruling is in the app, under Rules.',
    colour: GAME_COLOUR,
    icon: TERRAIN.portal.icon,
    sections,
    credit: `An unofficial aid for the game by ${about.makers}. The wording and the look of the pieces are ours.`,
  };
}
