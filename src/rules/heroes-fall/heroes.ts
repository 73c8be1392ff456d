import type { Hero } from './cards.ts';
import { boost, draw, hero, on, swell, weaken } from './shorthand.ts';

/** Our own heroes: six lean to each power. */
export const HEROES: readonly Hero[] = [
  hero('Oathless Knight', 'black-knight-helm', 'SS SSM SSSM SSSSAM', on('party', boost('strength', 2), 'unaided')),
  hero('Giantsbane', 'viking-head', 'SS SSA SSSA SSSSAM', on('party', boost('all', 2), 'boss')),
  hero('Gate Warden', 'visored-helm', 'SM SSM SSSM SSSSMM', on('party', { kind: 'ward' })),
  hero('Red Reaver', 'barbarian', 'SS SSA SSSA SSSSAA', on('spend', boost('strength', 4))),
  hero('Banner Captain', 'knight-banner', 'SA SSA SSAM SSSAAM', on('party', boost('strength', 1, 'ally'))),
  hero('Pit Champion', 'spartan-helmet', 'SS SSA SSSA SSSSAM', on('party', boost('all', 2), 'alone')),

  hero('Marsh Stalker', 'bowman', 'AA SAA SAAA SAAAAM', on('spend', { kind: 'banish', what: 'monster' })),
  hero('Trapwright', 'dwarf-face', 'SA SAA SAAA SSAAAA', on('spend', { kind: 'banish', what: 'trap' })),
  hero('Gutter Magpie', 'robber', 'AA AAM AAAM SAAAM', on('loot', draw('you'), 'active')),
  hero('Lantern Scout', 'cloak-dagger', 'AA AAM AAAM SAAAAM', on('party', boost('agility', 2), 'active')),
  hero('Velvet Knife', 'hooded-assassin', 'AA AAM AAAM AAAAMM', on('spend', weaken('rivals', 'all', 2))),
  hero(
    'Blade Dancer',
    'sword-spin',
    'AA AAA AAAM AAAAAM',
    on('party', { kind: 'convert', from: 'agility', to: 'strength', amount: 1 }),
  ),

  hero(
    'Mirror Witch',
    'witch-face',
    'MM AMM AMMM AAMMMM',
    on('spend', { kind: 'swap', from: 'strength', to: 'magic' }),
  ),
  hero('Bone Caller', 'cultist', 'MM SMM SMMM SSMMMM', on('spend', { kind: 'recover', what: 'monster' })),
  hero('Barefoot Saint', 'monk-face', 'SM SAM SAMM SSAMMM', on('party', boost('all', 1), 'behind')),
  hero('Runesmith', 'wizard-face', 'SM SAM SAMM SSAMMM', on('party', boost('magic', 1, 'relic'))),
  hero('Storm Herald', 'wizard-staff', 'MM AMM AMMM SAMMMM', on('use', swell('magic', 1))),
  hero('Pale Piper', 'pan-flute', 'AM AMM AMMM SAAMMM', on('spend', { kind: 'rout', who: 'rivals' })),
];
