import type { Hero } from './cards.ts';
import { boost, draw, hero, on, swell, weaken } from './shorthand.ts';

/** Our own heroes: six lean to each power. */
export const HEROES: readonly Hero[] = [
  hero('Oathless Knight', 'black-knight-helm', 'SS SSM SSSM SSSSAM', on('party', boost('strength', 2), 'unaided')),
  hero('Giantsbane', 'viking-head', 'SS SSAM SSSAM SSSSAM', on('party', boost('all', 2), 'boss')),
  hero('Gate Warden', 'visored-helm', 'SM SSM SSSM SSSSMM', on('party', { kind: 'ward' })),
  hero('Red Reaver', 'barbarian', 'SA SSA SSSAM SSSSAAM', on('spend', boost('strength', 4))),
  hero('Banner Captain', 'knight-banner', 'SAM SSAM SSSAM SSSAAM', on('party', boost('strength', 1, 'ally'))),
  hero('Pit Champion', 'spartan-helmet', 'SS SSAM SSSAM SSSSAM', on('party', boost('all', 2), 'alone')),

  hero('Marsh Stalker', 'bowman', 'AA SAA SAAAM SAAAAM', on('spend', { kind: 'banish', what: 'monster' })),
  hero('Trapwright', 'dwarf-face', 'SA SAA SAAA SSAAAA', on('spend', { kind: 'banish', what: 'trap' })),
  hero('Gutter Magpie', 'robber', 'A AAM AAAM SAAAM', on('loot', draw('you'), 'active')),
  hero('Lantern Scout', 'cloak-dagger', 'AA AAM AAAM SAAAAM', on('party', boost('agility', 2), 'active')),
  hero('Velvet Knife', 'hooded-assassin', 'A AAM AAAM AAAAM', on('spend', weaken('rivals', 'all', 2))),
  hero(
    'Blade Dancer',
    'sword-spin',
    'AM AAM AAAMM SAAAMM',
    on('party', { kind: 'convert', from: 'agility', to: 'strength', amount: 1 }),
  ),

  hero('Mirror Witch', 'witch-face', 'M AM AMM AAMMMM', on('spend', { kind: 'swap', from: 'strength', to: 'magic' })),
  hero('Bone Caller', 'skull-mask', 'MM SAMM SAMMM SSAMMM', on('spend', { kind: 'recover', what: 'monster' })),
  hero('Barefoot Saint', 'monk-face', 'SM SAMM SSAMM SSAAMM', on('party', boost('all', 1), 'behind')),
  hero('Runesmith', 'wizard-face', 'M SAM SAMM SSAMM', on('party', boost('magic', 1, 'relic'))),
  hero('Storm Herald', 'wizard-staff', 'MM AMM AMMM SAMMMM', on('use', swell('magic', 1))),
  hero('Pale Piper', 'pan-flute', 'M AMM AMMM SAAMMM', on('spend', { kind: 'rout', who: 'rivals' })),
];
