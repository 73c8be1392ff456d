import type { DungeonCard } from './cards.ts';
import { powers } from './powers.ts';
import { boost, deckOf, discard, draw, on, swell, weaken } from './shorthand.ts';

const DECK = 'Drowned Crypt';

/** A war of hands: the dead come in crowds, allies are many, and its traps punish leaning on them. */
export const DROWNED_CRYPT: readonly DungeonCard[] = [
  ...deckOf(DECK, 'monster', [
    [3, 'Barnacled Guard', 'skeleton', 'SSS'],
    [3, 'Gloom Eel', 'eel', 'AAA'],
    [3, 'Corpse Candle', 'candle-skull', 'MMM'],
    [3, 'Silt Shambler', 'shambling-zombie', 'SS', on('party', boost('strength', 1, 'monster'), 'behind')],
    [
      3,
      'Crypt Rats',
      'rat',
      'A',
      on('encounter', swell('agility', 1, 'monster')),
      on('party', boost('agility', 1, 'ally')),
    ],
    [3, 'Weeping Shade', 'ghost', 'MM', on('party', weaken('rivals', 'all', 1))],
    [2, 'Tomb Crab', 'crab', 'SSA', on('win', draw('you'))],
    [2, 'Belfry Bats', 'swamp-bat', 'AAM', on('party', { kind: 'banish', what: 'trap' })],
    [2, 'Bog Hag', 'cauldron', 'SMM', on('encounter', discard('leader'))],
    [2, 'Bell Ringer', 'ringing-bell', 'SM', on('encounter', { kind: 'summon', amount: 1 }), on('party', draw('you'))],
    [2, 'Grave Robber', 'grave-flowers', 'SA', on('party', { kind: 'recover', what: 'trap' })],
    [2, 'Siren of the Nave', 'mermaid', 'AM', on('party', { kind: 'rout', who: 'rivals' })],
    [2, 'Ossuary Hulk', 'ogre', 'SSSS', on('lose', discard('you'))],
    [2, 'Lantern Angler', 'angler-fish', 'AAAA', on('loot', draw('you'))],
    [2, 'Drowned Cantor', 'spectre', 'MMMM', on('encounter', draw('everyone'))],
    [2, 'Coffin Mimic', 'coffin', 'SAM', on('party', { kind: 'snatch', what: 'relic' })],
    [2, 'Leech Swarm', 'leeching-worm', 'SAA', on('encounter', weaken('everyone', 'strength', 1))],
    [2, 'Salt Mummy', 'mummy-head', 'SSM', on('encounter', swell('strength', 1, 'looter'))],
    [2, 'Ghost Jelly', 'jellyfish', 'AMM', on('party', { kind: 'ward' })],
    [3, 'Grasping Dead', 'raise-zombie', 'SS', on('encounter', { kind: 'summon', amount: 1 })],
    [3, 'Shroud Spinner', 'hanging-spider', 'AA', on('party', boost('all', 2), 'boss')],
    [1, 'The Ferryman', 'grim-reaper', 'SAM', on('party', { kind: 'banish', what: 'monster' })],
    [1, 'Sunken Choir', 'haunting', 'MM', on('party', boost('all', 1, 'fighter'))],
  ]),
  ...deckOf(DECK, 'trap', [
    [2, 'Rising Tide', 'big-wave', 'A', on('encounter', swell('all', 1, 'ally'))],
    [2, 'Undertow', 'ink-swirl', '', on('encounter', { kind: 'swap', from: 'agility', to: 'strength' })],
    [2, 'Black Mirror', 'mirror-mirror', '', on('encounter', { kind: 'swap', from: 'magic', to: 'agility' })],
    [2, 'Turning Tomb', 'tombstone', '', on('encounter', { kind: 'swap', from: 'strength', to: 'magic' })],
    [2, 'Usurper’s Curse', 'crowned-skull', 'M', on('encounter', weaken('leader', 'all', 3))],
    [2, 'Rotten Floor', 'falling', 'S', on('encounter', { kind: 'rout', who: 'everyone' }, 'ally')],
    [2, 'Wake the Dead', 'graveyard', '', on('encounter', { kind: 'summon', amount: 2 })],
    [2, 'Lonely Dark', 'evil-eyes', '', on('encounter', swell('all', 3), 'alone')],
    [1, 'Toll of the Drowned', 'two-coins', 'SA', on('encounter', discard('everyone'))],
    [1, 'Holy Water', 'holy-water', '', on('encounter', swell('all', -2))],
    [1, 'Salt Circle', 'pentacle', 'M', on('encounter', { kind: 'ban', what: 'allies' })],
    [1, 'Flooded Stair', 'stairs', '', on('encounter', weaken('everyone', 'all', 2), 'crowd')],
  ]),
  ...deckOf(DECK, 'relic', [
    [2, 'Anchor Maul', 'anchor', 'SS'],
    [2, 'Eelskin Boots', 'leather-boot', 'AA'],
    [2, 'Tide Pearl', 'oyster-pearl', 'MM'],
    [1, 'Horn of the Host', 'hunting-horn', 'S', on('party', boost('all', 1, 'ally'))],
    [1, 'Hermit’s Lamp', 'old-lantern', 'M', on('party', boost('all', 1), 'unaided')],
    [1, 'Sexton’s Spade', 'spade', 'A', on('loot', { kind: 'recover', what: 'monster' })],
    [1, 'Kingslayer Harpoon', 'harpoon-trident', 'SA', on('party', boost('all', 2), 'boss')],
    [1, 'Beggar’s Chalice', 'jeweled-chalice', 'AM', on('win', draw('you'), 'behind')],
    [1, 'Saint’s Knuckle', 'skeletal-hand', 'SM', on('party', { kind: 'ward' })],
    [1, 'Book of Names', 'evil-book', 'M', on('spend', boost('all', 2))],
    [1, 'Widow’s Net', 'fishing-net', 'A', on('spend', { kind: 'snatch', what: 'monster' })],
  ]),
  ...deckOf(DECK, 'boss', [
    [1, 'The Drowned King', 'overlord-helm', powers(8, 0, 3), on('encounter', { kind: 'ban', what: 'allies' })],
    [1, 'Mother of Eels', 'sea-serpent', powers(3, 9, 0), on('encounter', swell('agility', 2, 'ally'))],
    [1, 'The Salt Lich', 'skull-staff', powers(0, 3, 9), on('encounter', weaken('everyone', 'all', 2, 'ally'))],
    [1, 'What Lies Beneath', 'giant-squid', powers(4, 4, 4), on('encounter', swell('all', 9))],
  ]),
];
