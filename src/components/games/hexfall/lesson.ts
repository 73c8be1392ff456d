/** The last two rounds of a siege in which one portal is sealed already. */
import type { Lesson, Task } from '../../../rules/core/lesson.ts';
import { at } from '../../../rules/core/lists.ts';
import { boardOf, type TileId } from '../../../rules/hexfall/board/board.ts';
import { MAPS } from '../../../rules/hexfall/board/maps.ts';
import { type Content, type HeroId, STOCK } from '../../../rules/hexfall/engine/content.ts';
import type { RuleId } from '../../../rules/hexfall/engine/events.ts';
import type { Move, Options, State } from '../../../rules/hexfall/engine/state.ts';
import { heroName, tileName } from '../../../rules/hexfall/text/names.ts';

type Doing = Pick<Task<Move, RuleId>, 'move' | 'taps' | 'also' | 'instead'>;

const { board: BOARD } = at(MAPS, 0);
const { portal, village, ruin } = boardOf(BOARD).sites;
const [PORTAL_A, PORTAL_B, PORTAL_C] = [at(portal, 0), at(portal, 1), at(portal, 2)];
const [VILLAGE_A, VILLAGE_B, RUIN_A] = [at(village, 0), at(village, 1), at(ruin, 0)];

const UNFINISHED = 'This hero can still do something useful.';
const ANY_ORDER = 'Heroes may go in any order. For now, follow ours.';
const EARLY = 'Not every hero has had a turn.';

function calling(hero: HeroId): Doing {
  const instead = { 'take-turn': ANY_ORDER, 'monster-phase': EARLY, walk: 'This hero is well placed already.' };
  return { move: { type: 'take-turn', hero }, taps: [heroName(hero)], also: [{ type: 'end-turn' }], instead };
}

function walking(tile: TileId): Doing {
  const instead = {
    walk: 'That tile does not help yet.',
    'take-turn': UNFINISHED,
    'end-turn': UNFINISHED,
    'monster-phase': UNFINISHED,
  };
  return { move: { type: 'walk', tile }, taps: [tileName(boardOf(BOARD), tile)], instead };
}

function acting(type: 'attack' | 'seal' | 'loot', button: string): Doing {
  const instead = {
    walk: 'Take your action here first.',
    'take-turn': UNFINISHED,
    'end-turn': UNFINISHED,
    'monster-phase': UNFINISHED,
  };
  return { move: { type }, taps: [button], instead };
}

const MONSTER_PHASE: Doing = {
  move: { type: 'monster-phase' },
  taps: ['Monster phase'],
  instead: { 'start-at': 'Your heroes are well placed already.' },
};

export default {
  content: STOCK,
  options: {
    mode: 'play',
    board: BOARD,
    difficulty: 'easy',
    expansion: false,
    overseer: false,
    heroesShieldVillages: false,
    powerUpsNeedShards: false,
    names: [],
  },
  controllers: ['person', 'person', 'person', 'person'],
  arrange(state) {
    state.monsters = [];
    state.openPortals = [PORTAL_A, PORTAL_B];
    state.sealedPortals = [PORTAL_C];
    for (const hero of state.heroes) hero.tile = hero.id === 'mage' || hero.id === 'barbarian' ? VILLAGE_A : VILLAGE_B;
  },
  scripted: { die: [3, 5, 4, 3, 5, 2, 4, 4, 3, 5] },
  tasks: [
    {
      first: [
        {
          say: 'You lead four heroes. Seal the three purple portals and slay the Boss to win. One is sealed already.',
          rule: 'winning',
          pointsAt: `tile ${PORTAL_A}`,
        },
        {
          say: 'You lose if two villages are destroyed, or if every hero falls.',
          rule: 'losing',
          pointsAt: `tile ${VILLAGE_A}`,
        },
      ],
      say: 'Monsters go first. One comes from each open portal and makes for the nearest hero or village. Tap Monster phase.',
      rule: 'round',
      ...MONSTER_PHASE,
      meanwhile: 'Here they come.',
    },
    {
      first: [
        {
          say: 'Each Brute hit a hero for a die plus its Attack, less the hero’s Defense.',
          rule: 'monster-attacks',
          pointsAt: 'party',
        },
        {
          say: 'A hero in a village shields it. An empty one has 3 hearts, and loses 1 to a Grunt or 2 to a Brute.',
          rule: 'shielding-villages',
          pointsAt: `tile ${VILLAGE_A}`,
        },
      ],
      say: 'Each hero now has a turn: up to two steps and one action. Tap the Warrior.',
      rule: 'turn-order',
      ...calling('warrior'),
    },
    {
      say: 'A hero hits a monster on their own tile for a die plus their Attack, less its Defense. Attack the Brute.',
      rule: 'hero-attacks',
      ...acting('attack', 'Attack Brute'),
    },
    {
      say: 'Slain. Tapping another hero ends this turn and begins theirs. Tap the Barbarian.',
      rule: 'turn-order',
      ...calling('barbarian'),
    },
    {
      say: 'A button shows your exact chance. Attack the other Brute.',
      rule: 'hero-attacks',
      ...acting('attack', 'Attack Brute'),
    },
    {
      say: 'A hero may move after acting, too. Walk to the marked ruin, nearer to the other portal.',
      rule: 'hero-movement',
      ...walking(RUIN_A),
    },
    {
      say: 'Monsters keep coming until the portals are sealed, and the Mage is best at that. Tap the Mage.',
      rule: 'arcane-seal',
      ...calling('mage'),
    },
    { say: 'A hero must stand on a portal to seal it. Walk to the marked one.', rule: 'sealing', ...walking(PORTAL_A) },
    {
      say: 'The Mage seals on a 4 or more. Others need a 6, and a failure costs Health. Tap Seal.',
      rule: 'sealing',
      ...acting('seal', 'Seal'),
    },
    { say: 'Sealed, and that heals every hero by 5. Tap the Ranger.', rule: 'seal-healing', ...calling('ranger') },
    {
      say: 'Each ruin holds a shard, which lets anyone seal as well as the Mage. Walk to the marked ruin.',
      rule: 'looting',
      ...walking(RUIN_A),
    },
    {
      say: 'Looting takes the action, and also gives a lasting power-up. Tap Loot.',
      rule: 'power-ups',
      ...acting('loot', 'Loot'),
    },
    {
      say: 'With two portals sealed, the Boss comes. The red marks show what to expect. Tap Monster phase.',
      rule: 'boss-arrives',
      ...MONSTER_PHASE,
      meanwhile: 'Here it comes.',
    },
    {
      first: [
        {
          say: 'The Boss moves two tiles at a time, hits every hero on its tile, and razes an empty village at once.',
          rule: 'boss-attacks',
        },
      ],
      say: 'The Boss has 8 Health. The Barbarian hits hardest, and harder still after being hurt. Tap the Barbarian.',
      rule: 'rage',
      ...calling('barbarian'),
    },
    {
      say: 'One blow will seldom be enough, but wounds stay on a monster. Attack the Boss.',
      rule: 'wounds',
      ...acting('attack', 'Attack'),
    },
    { say: 'It has 2 Health left. Tap the Warrior.', rule: 'turn-order', ...calling('warrior') },
    {
      say: 'Nothing blocks a hero’s way, and any number may share a tile. Walk to the Boss.',
      rule: 'stacking',
      ...walking(RUIN_A),
    },
    { say: 'Now slay it.', rule: 'hero-attacks', ...acting('attack', 'Attack') },
    {
      say: 'Only one portal is left, and the Ranger has a shard. Tap the Ranger.',
      rule: 'winning',
      ...calling('ranger'),
    },
    {
      say: 'The Ranger can also shoot a monster one tile away, but there is none. Walk to the portal.',
      rule: 'ranged-shot',
      ...walking(PORTAL_B),
    },
    { say: 'Seal it, and save Hexfall.', rule: 'shard-use', ...acting('seal', 'Seal') },
  ],
  advice: [
    'All three portals start open with a weak Grunt on each, so six attack in round 1. Brutes come once the first is sealed.',
    'Even the Mage, or a hero with a shard, fails half of the time. A Mage with a shard needs no roll, and a Mage who falls seals one portal.',
    'Before you end the heroes’ turns, look at the red marks. Put a hero in any village that is about to fall.',
    'Details has every hero’s figures and ability. Hint shows a good move and says why.',
  ],
} satisfies Lesson<Content, Options, State, Move, RuleId>;
