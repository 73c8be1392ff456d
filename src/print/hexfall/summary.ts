import { counted, listed } from '../../rules/core/words.ts';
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
import { rule, type Section, type Summary } from '../core/summary.ts';
import type { Run } from '../core/text.ts';
import { GAME_COLOUR } from './colours.ts';

const { grunt, brute, boss } = MONSTERS;

const AIM: Section = {
  title: 'The aim',
  paragraphs: [
    'You win together once all three portals are sealed and the Boss has come and been slain. You lose as soon as two villages are destroyed or every hero has fallen. If a Last Stand does both, you win*.',
  ],
};

const DAMAGE: Section = {
  title: 'Damage',
  paragraphs: [
    [
      { bold: 'One die + Attack − Defense' },
      ', never below 0, for heroes and monsters alike. Move a hero’s health marker, or put wound markers by a monster. Wounds stay, and a slain monster returns to the supply.',
    ],
    'A hero at 0 Health is out for good, loses their power-ups and drops any shard on their tile. The others play on.',
  ],
};

const HERO_PHASE: Section = {
  title: 'Then the heroes',
  paragraphs: [
    'Each hero has one turn, in any order: up to 2 steps, and one action before, between or after them, or none. Any number of figures share a tile, and monsters block neither steps nor actions. Abilities are on the boards.',
    rule('Attack', 'Roll against one monster on your tile.'),
    rule(
      'Loot',
      'Take a shard from your tile, in a ruin or dropped, and roll for a power-up. You carry one at most: a second goes to a hero there who has none, or out of the game. Shards are never traded otherwise.',
    ),
    rule(
      'Seal',
      'On an open portal, roll the number on your board; with a shard, any 4–6 also does. Success spends the shard, takes the portal’s standee off for good and heals every living hero by 5. Failure costs 5 Health, or 2 with a shard, whatever your Defense. A Last Stand is a seal like any other.',
    ),
    rule(
      'End of the round',
      'Vitality heals, and what works once a round is ready again. Nobody ever heals above their starting Health.',
    ),
  ],
};

const POWER_UP_TABLE: Section = {
  title: 'Power-ups',
  paragraphs: [
    POWER_UP_IDS.flatMap((id, face): Run[] => {
      const { name, icon, text } = POWER_UPS[id];
      return [{ bold: `${face + 1} ` }, { icon, colour: GAME_COLOUR }, { bold: ` ${name}. ` }, `${text}\n`];
    }),
    'Take its marker. Power-ups work at once, stack and outlast the shard. Luck rerolls anyone’s die, a monster’s too, and the second result stands.',
  ],
};

const OVERSEER: Section = {
  title: 'With an Overseer',
  paragraphs: [
    'With three or more people, one may run the monsters, and wins if the heroes lose. They settle where monsters spawn, give each any hero or village as its target and any path of its usual length, and pick which hero is hit. The Boss also harms a village that it targets. Start on Easy or Normal, on Bottleneck. Where portals touch two villages, a village with a hero in it cannot be a target*.',
  ],
};

const EXPANSION: Section = {
  title: 'The Shadows of Hexfall',
  paragraphs: [
    rule('Temples', 'An action there heals 3. Three monsters on one, once all have moved, destroy it.'),
    rule(
      'The Ancient One',
      'It spawns in the round after the Boss dies, on the Temple nearest to where the Boss fell, destroyed or not. It attacks last, as its card says, and must be slain too*.',
    ),
  ],
};

function each(name: string, expansion: boolean): string {
  const { spawns } = boxOf(expansion);
  return spawns === 1 ? `a ${name}` : counted(spawns, name);
}

function settingUp({ villageHealth }: Content, expansion: boolean): Section {
  const { tiles, heroes } = boxOf(expansion);
  const terrains = TERRAINS.filter((terrain) => tiles[terrain] > 0);
  const counts = listed(terrains.map((terrain) => `${tiles[terrain]} ${TERRAIN[terrain].name.toLowerCase()}s`));
  return {
    title: 'Setting up',
    paragraphs: [
      `Copy a map from the map sheet, or shuffle the tiles (${counts}), lay them face down edge to edge in any shape, and flip them. If you use the app, swap like tiles until their letters match its board.`,
      `Stand each structure on its tile. Put a shard on each ruin, ${villageHealth} Health in hearts on each village and ${each('Grunt', expansion)} on each portal. Choose a difficulty, and lay out its monster card.`,
      `Share out all ${heroes.length} heroes, however many people play. Each starts at full Health in any village.`,
    ],
  };
}

function monsterPhase(expansion: boolean): Section {
  const { monsters } = boxOf(expansion);
  return {
    title: 'Each round: first the monsters',
    paragraphs: [
      rule(
        '1. Spawn',
        `From round 1, each open portal spawns ${each('Grunt', expansion)}, or ${each('Brute', expansion)} once any portal is sealed. Take the lowest number in the supply, from Portal A on. With all ${monsters.grunt} Grunts or ${monsters.brute} Brutes out, you choose which portal misses its spawn*. New monsters act at once.`,
      ),
      'Once two portals are sealed, the Boss comes in place of that round’s Brutes: on the open portal, or else the ruin nearest the last seal. It comes only once.',
      rule(
        '2. Target',
        'Before any moves, each picks the nearest hero or village, counting steps and never crossing a gap. Heroes win ties, so a hero in a village shields it. You settle other ties, and equal routes.',
      ),
      rule(
        '3. Move',
        `Grunts and Brutes move ${grunt.speed} tile towards their target and the Boss ${boss.speed}, stopping when they reach it.`,
      ),
      rule(
        '4. Attack',
        'A monster attacks once, and only if it is on its target’s tile: Grunts, then Brutes, then the Boss. Before each roll, choose which hero there takes it. The Boss hits them all with one roll. A monster with no hero left to hit does nothing.',
      ),
      `A village that is the target loses ${grunt.villageDamage} Health to a Grunt, ${brute.villageDamage} to a Brute and ${boss.villageDamage} to the Boss, with no roll. It never heals. At 0, take its standee off: it is plain ground.`,
    ],
  };
}

export function summaryOf(content: Content, expansion: boolean): Summary {
  return {
    title: about.title,
    colour: GAME_COLOUR,
    icon: TERRAIN.portal.icon,
    sections: [
      AIM,
      settingUp(content, expansion),
      monsterPhase(expansion),
      DAMAGE,
      HERO_PHASE,
      POWER_UP_TABLE,
      OVERSEER,
      ...(expansion ? [EXPANSION] : []),
    ],
    credit: `An unofficial aid for the game by ${about.makers}. The wording and the look of the pieces are ours.`,
  };
}
