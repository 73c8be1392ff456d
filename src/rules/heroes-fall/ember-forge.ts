import type { DungeonCard } from './cards.ts';
import { powers } from './powers.ts';
import { boost, deckOf, discard, draw, on, swell, weaken } from './shorthand.ts';

const DECK = 'Ember Forge';

/** A war of machinery: few, heavy monsters, relics to build on, and traps that change the test. */
export const EMBER_FORGE: readonly DungeonCard[] = [
  ...deckOf(DECK, 'monster', [
    [3, 'Slag Golem', 'rock-golem', 'SSS'],
    [3, 'Cinder Hound', 'wolf-head', 'AAA'],
    [3, 'Furnace Wisp', 'spark-spirit', 'MMM'],
    [2, 'Anvil Troll', 'troll', 'SSSSS', on('win', draw('you'))],
    [2, 'Flue Wyvern', 'wyvern', 'AAAAA', on('win', draw('you'))],
    [2, 'Chained Ifrit', 'ifrit', 'MMMMM', on('win', draw('you'))],
    [2, 'Rust Beetle', 'scarab-beetle', 'SSA', on('encounter', { kind: 'ban', what: 'relics' })],
    [2, 'Goblin Tinker', 'goblin-head', 'AAM', on('party', { kind: 'snatch', what: 'trap' })],
    [2, 'Lodestone Imp', 'imp', 'SMM', on('encounter', swell('magic', 1, 'relic'))],
    [
      2,
      'Brass Sentinel',
      'robot-golem',
      'SS',
      on('encounter', swell('strength', 2, 'trap')),
      on('party', boost('all', 1, 'trap')),
    ],
    [2, 'Salamander', 'salamander', 'AA', on('party', { kind: 'shift', from: 'magic', to: 'agility' })],
    [2, 'Smoke Djinn', 'djinn', 'MM', on('party', { kind: 'swap', from: 'agility', to: 'magic' })],
    [2, 'Forge Foreman', 'minotaur', 'SSM', on('encounter', weaken('leader', 'all', 2))],
    [2, 'Clockwork Owl', 'owl', 'SAM', on('party', boost('all', 1, 'relic'))],
    [2, 'Ore Borer', 'worm-mouth', 'SAA', on('party', { kind: 'recover', what: 'relic' })],
    [2, 'Ash Moth', 'butterfly', 'AMM', on('loot', draw('you'))],
    [2, 'Sparking Scorpion', 'scorpion', 'SAM', on('party', weaken('rivals', 'all', 2))],
    [1, 'Bellows Ogre', 'orc-head', 'SSS', on('encounter', { kind: 'summon', amount: 1 })],
    [1, 'Last Phoenix', 'condor-emblem', 'AAMM', on('party', draw('you'))],
  ]),
  ...deckOf(DECK, 'trap', [
    [2, 'Drop Hammer', 'flat-hammer', 'S', on('encounter', { kind: 'shift', from: 'agility', to: 'strength' })],
    [2, 'Scything Gears', 'circular-sawblade', 'A', on('encounter', { kind: 'shift', from: 'magic', to: 'agility' })],
    [2, 'Rune Furnace', 'furnace', 'M', on('encounter', { kind: 'shift', from: 'strength', to: 'magic' })],
    [2, 'Jammed Piston', 'spanner', 'AM', on('encounter', { kind: 'silence', power: 'strength' })],
    [2, 'Tar Spill', 'dripping-goo', 'SM', on('encounter', { kind: 'silence', power: 'agility' })],
    [2, 'Cold Iron Cage', 'cage', 'SA', on('encounter', { kind: 'silence', power: 'magic' })],
    [2, 'Great Magnet', 'magnet', '', on('encounter', weaken('everyone', 'all', 1, 'relic'))],
    [2, 'Tall Poppy Blade', 'guillotine', 'A', on('encounter', weaken('leader', 'all', 3))],
    [2, 'Chain Reaction', 'gears', '', on('encounter', swell('all', 1, 'trap'))],
    [2, 'Steam Vent', 'steam-blast', 'M', on('encounter', swell('all', 3), 'looter')],
    [2, 'Narrow Gantry', 'rope-bridge', 'S', on('encounter', swell('all', 2), 'crowd')],
    [2, 'Alarm Gong', 'gong', '', on('encounter', { kind: 'summon', amount: 2 }, 'ally')],
    [2, 'Turntable', 'cycle', '', on('encounter', { kind: 'swap', from: 'strength', to: 'agility' })],
    [2, 'Molten Pour', 'lava', 'SAM', on('lose', discard('you'))],
  ]),
  ...deckOf(DECK, 'relic', [
    [3, 'Forgeborn Axe', 'battle-axe', 'SS'],
    [3, 'Spring-Heel Greaves', 'leg-armor', 'AA'],
    [3, 'Ember Rod', 'crystal-wand', 'MM'],
    [2, 'Alloy Ring', 'ring', 'SAM'],
    [1, 'Master’s Anvil', 'anvil', 'S', on('party', boost('strength', 1, 'relic'))],
    [1, 'Tinker’s Goggles', 'steampunk-goggles', 'A', on('party', boost('all', 1, 'trap'))],
    [
      1,
      'Alchemist’s Crucible',
      'round-bottom-flask',
      'M',
      on('party', { kind: 'convert', from: 'magic', to: 'strength', amount: 3 }),
    ],
    [1, 'Reversing Lever', 'lever', 'SA', on('use', { kind: 'swap', from: 'agility', to: 'magic' })],
    [1, 'Salamander Cloak', 'cape', 'AM', on('party', { kind: 'ward' })],
    [1, 'Wyrmbane Lance', 'barbed-spear', 'SM', on('party', boost('all', 2), 'boss')],
    [1, 'Skeleton Key', 'skeleton-key', 'A', on('spend', { kind: 'banish', what: 'trap' })],
    [1, 'Hungry Gauntlet', 'gauntlet', 'SSS', on('lose', discard('you'))],
    [1, 'Prospector’s Charm', 'gem-pendant', 'M', on('loot', draw('you'))],
  ]),
  ...deckOf(DECK, 'boss', [
    [1, 'The Iron Tyrant', 'golem-head', powers(9, 7, 0), on('encounter', { kind: 'ban', what: 'allies' })],
    [1, 'Cinderwing', 'spiked-dragon-head', powers(0, 10, 8), on('encounter', swell('all', 3, 'ally'))],
    [1, 'The Living Flame', 'flame', powers(8, 0, 10), on('encounter', weaken('everyone', 'all', 3, 'ally'))],
  ]),
];
