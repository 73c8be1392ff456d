/** The abilities in a few words, for hero boards, monster cards and screens. */
import type { Content, HeroId, MonsterKind } from '../engine/content.ts';

export interface Ability {
  readonly name: string;
  readonly text: string;
}

/** "6", "4–6". */
export function facesFrom(lowest: number): string {
  return lowest === 6 ? '6' : `${lowest}–6`;
}

export function abilitiesOf(hero: HeroId, content: Content): Ability[] {
  switch (hero) {
    case 'warrior':
      return [{ name: 'Shield Wall', text: 'The first damage you take each round is 1 less.' }];
    case 'ranger':
      return [{ name: 'Ranged Shot', text: 'Your attacks also reach the neighbouring tiles.' }];
    case 'mage':
      return [
        {
          name: 'Arcane Seal',
          text: `Seal on ${facesFrom(content.heroes.mage.sealsOn)}, or with no roll if you hold a shard. Failing costs only 2 Health.`,
        },
        { name: 'Last Stand', text: 'When you fall, seal any one open portal.' },
      ];
    case 'barbarian':
      return [
        { name: 'Rage', text: 'Gain a marker when hurt, up to 2. Each is +1 Attack. Lose one as your turn ends.' },
      ];
    case 'rogue':
      return [{ name: 'Dodge', text: 'Ignore the first monster attack that would hurt you each round.' }];
    case 'bard':
      return [{ name: 'Inspire', text: 'Once a round, give another hero on your tile +2 Attack for their turn.' }];
  }
}

export const MONSTER_NOTES: Readonly<Record<MonsterKind, string>> = {
  grunt: 'Moves 1. Deals 1 to a village.',
  brute: 'Moves 1. Deals 2 to a village.',
  boss: 'Moves 2. One roll hits every hero on its tile. Deals 3 to a village.',
  ancient:
    'Moves 2. One roll hits every hero on or beside its tile. Destroys a village on its tile; those beside it take 1.',
};
