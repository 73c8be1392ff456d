/** Our own dungeon cards: fourteen a level, each an enemy and the loot that it turns into. */
import { type Ability, type DungeonCard, type EnemyRule, type Strength, slug } from './cards.ts';

type Enemy = readonly [name: string, icon: string, strength: Strength, rule?: EnemyRule];
type Loot = readonly [name: string, icon: string, power: number, ability?: Ability];
type Row = readonly [copies: number, enemy: Enemy, loot: Loot];

// biome-ignore format: a table reads best with one card to a line
const LEVELS: readonly (readonly Row[])[] = [
  [
    [2, ['Cellar Rat', 'rat', [3, 5, 9]], ['Rusty Dagger', 'plain-dagger', 2]],
    [2, ['Goblin Scout', 'goblin-head', [5, 7, 11]], ['Notched Sword', 'shard-sword', 2]],
    [1, ['Cave Bat', 'bat', [3, 7, 9], { type: 'drain', amount: 1 }], ['Tallow Candle', 'candle-light', 1, { type: 'draw', amount: 1 }]],
    [1, ['Green Slime', 'slime', [5, 7, 9], { type: 'cap', amount: 1 }], ['Sticky Flask', 'round-bottom-flask', 1, { type: 'salvage', amount: 1 }]],
    [1, ['Footpad', 'robber', [5, 7, 9], { type: 'ambush', amount: 2 }], ['Cosh', 'wood-club', 1, { type: 'lead', amount: 3 }]],
    [1, ['Wild Boar', 'boar', [5, 7, 11], { type: 'enrage', amount: 1 }], ['Boar Spear', 'barbed-spear', 2, { type: 'bonus', amount: 1, hero: 'Barbarian' }]],
    [1, ['Bog Toad', 'frog', [5, 9, 11]], ['Healing Herbs', 'herbs-bundle', 1, { type: 'recover', amount: 1 }]],
    [1, ['Carrion Crow', 'raven', [5, 7, 11]], ['Lucky Feather', 'feather', 2, { type: 'bonus', amount: 1, hero: 'Thief' }]],
    [1, ['Rattling Bones', 'skeleton', [7, 9, 13]], ['Bone Flute', 'flute', 2, { type: 'bonus', amount: 1, hero: 'Bard' }]],
    [1, ['Horned Beetle', 'scarab-beetle', [3, 5, 7], { type: 'armour', amount: 1 }], ['Shell Buckler', 'round-shield', 2, { type: 'steady', amount: 1 }]],
    [1, ['Grave Moth', 'butterfly', [5, 9, 11], { type: 'hand', amount: 4 }], ['Pilgrim Beads', 'prayer-beads', 2, { type: 'bonus', amount: 1, hero: 'Cleric' }]],
    [1, ['Sporeling', 'mushroom-gills', [3, 5, 7], { type: 'limit', amount: 0 }], ['Sling', 'sling', 1, { type: 'finish', amount: 3 }]],
  ],
  [
    [2, ['Orc Raider', 'orc-head', [8, 11, 15]], ['Hand Axe', 'battered-axe', 3]],
    [2, ['Grey Wolf', 'wolf-head', [9, 13, 17]], ['Hunting Bow', 'pocket-bow', 3]],
    [1, ['Barrow Spider', 'long-legged-spider', [8, 11, 13], { type: 'ambush', amount: 2 }], ['Silk Snare', 'spider-web', 2, { type: 'draw', amount: 1 }]],
    [1, ['Marsh Viper', 'snake', [8, 10, 13], { type: 'drain', amount: 1 }], ['Venom Vial', 'poison-bottle', 2, { type: 'gambit', amount: 2 }]],
    [1, ['Highwayman', 'bandit', [8, 11, 15], { type: 'enrage', amount: 1 }], ['Throwing Knives', 'thrown-daggers', 3, { type: 'bonus', amount: 2, hero: 'Thief' }]],
    [1, ['Shambler', 'shambling-zombie', [9, 13, 17], { type: 'hand', amount: 4 }], ['Holy Water', 'holy-water', 3, { type: 'bonus', amount: 2, hero: 'Cleric' }]],
    [1, ['Rock Crab', 'crab', [6, 8, 10], { type: 'armour', amount: 1 }], ['Pincer Mace', 'flanged-mace', 3, { type: 'steady', amount: 1 }]],
    [1, ['Imp', 'imp', [6, 10, 12], { type: 'curse', amount: 1 }], ['Imp Lantern', 'old-lantern', 2, { type: 'salvage', amount: 1 }]],
    [1, ['Harpy', 'harpy', [8, 11, 15], { type: 'silence' }], ['Feathered Lyre', 'lyre', 3, { type: 'bonus', amount: 2, hero: 'Bard' }]],
    [1, ['Cave Bear', 'bear-head', [11, 15, 18]], ['Bearskin', 'fur-shirt', 3, { type: 'bonus', amount: 2, hero: 'Barbarian' }]],
    [1, ['Marsh Light', 'spark-spirit', [6, 8, 12], { type: 'chaos', amount: 1 }], ['Hunting Horn', 'hunting-horn', 2, { type: 'rally', amount: 1 }]],
    [1, ['Strangle Vine', 'carnivorous-plant', [6, 10, 12], { type: 'limit', amount: 0 }], ['Bitter Tonic', 'health-potion', 2, { type: 'recover', amount: 1 }]],
  ],
  [
    [2, ['Hill Ogre', 'ogre', [11, 16, 19]], ['Iron Maul', 'flat-hammer', 4]],
    [2, ['Lizard Guard', 'lizardman', [12, 17, 21]], ['Halberd', 'halberd', 4]],
    [1, ['Werewolf', 'werewolf', [11, 16, 19], { type: 'enrage', amount: 1 }], ['Silver Sabre', 'crescent-blade', 3, { type: 'lead', amount: 3 }]],
    [1, ['Tomb Mummy', 'mummy-head', [8, 12, 15], { type: 'curse', amount: 1 }], ['Golden Ankh', 'ankh', 3, { type: 'recover', amount: 1 }]],
    [1, ['Gargoyle', 'gargoyle', [8, 12, 13], { type: 'armour', amount: 1 }], ['Stone Fists', 'mailed-fist', 4, { type: 'bonus', amount: 2, hero: 'Barbarian' }]],
    [1, ['Wailing Ghost', 'ghost', [8, 12, 13], { type: 'ward', amount: 1 }], ['Spirit Bell', 'ringing-bell', 3, { type: 'rally', amount: 1 }]],
    [1, ['Giant Scorpion', 'scorpion', [10, 14, 18], { type: 'drain', amount: 2 }], ['Barbed Whip', 'whip', 2, { type: 'combo', amount: 1 }]],
    [1, ['Mimic', 'mimic-chest', [10, 13, 18], { type: 'ambush', amount: 1 }], ['Skeleton Key', 'skeleton-key', 3, { type: 'draw', amount: 1 }]],
    [1, ['Hedge Witch', 'witch-face', [11, 14, 18], { type: 'silence' }], ['Shadow Cloak', 'cloak', 4, { type: 'bonus', amount: 2, hero: 'Thief' }]],
    [1, ['Bridge Troll', 'troll', [14, 19, 22]], ['Troll Hammer', 'thor-hammer', 5]],
    [1, ['Cultist', 'cultist', [8, 12, 15], { type: 'chaos', amount: 1 }], ['Book of Hours', 'book-cover', 4, { type: 'bonus', amount: 2, hero: 'Cleric' }]],
    [1, ['Siren', 'mermaid', [10, 13, 16], { type: 'limit', amount: 1 }], ['Pearl Harp', 'harp', 4, { type: 'bonus', amount: 2, hero: 'Bard' }]],
  ],
  [
    [2, ['Minotaur', 'minotaur', [14, 19, 24]], ['Great Axe', 'battle-axe', 5]],
    [2, ['Black Knight', 'black-knight-helm', [15, 20, 25]], ['Greatsword', 'broadsword', 5]],
    [1, ['Cyclops', 'cyclops', [17, 23, 28]], ['Thunder Club', 'spiked-mace', 6]],
    [1, ['Gorgon', 'medusa-head', [10, 15, 18], { type: 'hand', amount: 2 }], ['Mirror Shield', 'mirror-mirror', 2, { type: 'echo' }]],
    [1, ['Vampire', 'vampire-dracula', [13, 17, 22], { type: 'drain', amount: 2 }], ['Blood Chalice', 'jeweled-chalice', 4, { type: 'recover', amount: 2 }]],
    [1, ['Iron Golem', 'metal-golem-head', [10, 12, 14], { type: 'armour', amount: 2 }], ['Clockwork Bow', 'crossbow', 4, { type: 'steady', amount: 3 }]],
    [1, ['Wraith', 'spectre', [12, 15, 17], { type: 'ward', amount: 2 }], ['Ghost Blade', 'sparkling-sabre', 4, { type: 'finish', amount: 4 }]],
    [1, ['Wyvern', 'wyvern', [14, 19, 24], { type: 'enrage', amount: 2 }], ['Wyvern Wings', 'bat-wing', 4, { type: 'draw', amount: 1 }]],
    [1, ['Ifrit', 'ifrit', [12, 15, 18], { type: 'chaos', amount: 1 }], ['Flame Lash', 'fire-dash', 3, { type: 'combo', amount: 1 }]],
    [1, ['Hungry Ooze', 'transparent-slime', [12, 16, 21], { type: 'cap', amount: 3 }], ['Alchemist’s Fire', 'fire-bottle', 4, { type: 'gambit', amount: 2 }]],
    [1, ['Necromancer', 'warlock-hood', [12, 16, 19], { type: 'curse', amount: 2 }], ['War Drum', 'drum', 4, { type: 'rally', amount: 1 }]],
    [1, ['Griffin', 'griffin-symbol', [12, 16, 21], { type: 'limit', amount: 0 }], ['Griffin Lance', 'spear-feather', 4, { type: 'lead', amount: 4 }]],
  ],
  [
    [2, ['Frost Giant', 'giant', [17, 23, 28]], ['Glacier Axe', 'war-axe', 7]],
    [2, ['Fire Drake', 'spiked-dragon-head', [18, 24, 30]], ['Dragonfang', 'fangs', 7]],
    [1, ['Hydra', 'hydra', [17, 23, 29], { type: 'enrage', amount: 2 }], ['Hydra Flail', 'flail', 4, { type: 'combo', amount: 2 }]],
    [1, ['Kraken', 'giant-squid', [16, 20, 26], { type: 'drain', amount: 3 }], ['Storm Trident', 'trident', 5, { type: 'draw', amount: 1 }]],
    [1, ['Archdemon', 'daemon-skull', [15, 19, 24], { type: 'curse', amount: 2 }], ['Hellblade', 'rune-sword', 8]],
    [1, ['Sphinx', 'egyptian-sphinx', [16, 22, 26], { type: 'silence' }], ['Riddle Stone', 'rune-stone', 4, { type: 'echo' }]],
    [1, ['Watcher', 'eyestalk', [15, 19, 24], { type: 'limit', amount: 0 }], ['Seer’s Orb', 'crystal-ball', 4, { type: 'draw', amount: 2 }]],
    [1, ['Sand Worm', 'worm-mouth', [15, 20, 25], { type: 'ambush', amount: 1 }], ['Worm Tooth', 'saber-tooth', 6, { type: 'finish', amount: 4 }]],
    [1, ['Reaper', 'grim-reaper', [15, 18, 21], { type: 'ward', amount: 2 }], ['Scythe', 'scythe', 6, { type: 'gambit', amount: 2 }]],
    [1, ['Elder Oak', 'evil-tree', [13, 17, 18], { type: 'armour', amount: 2 }], ['Heartwood Staff', 'wizard-staff', 5, { type: 'heal', amount: 1 }]],
    [1, ['Djinn', 'djinn', [15, 19, 22], { type: 'chaos', amount: 1 }], ['Wishing Lamp', 'magic-lamp', 5, { type: 'rally', amount: 2 }]],
    [1, ['Sea Serpent', 'sea-serpent', [15, 19, 25], { type: 'cap', amount: 4 }], ['Tide Blade', 'energy-sword', 6, { type: 'steady', amount: 3 }]],
  ],
];

export const DUNGEON_CARDS: readonly DungeonCard[] = LEVELS.flatMap((rows, index) =>
  rows.map(([copies, [name, icon, strength, rule], [loot, lootIcon, power, ability]]) => ({
    kind: 'dungeon',
    id: slug(name),
    name,
    icon,
    copies,
    level: index + 1,
    strength,
    ...(rule && { rule }),
    loot,
    lootIcon,
    power,
    ...(ability && { ability }),
  })),
);
