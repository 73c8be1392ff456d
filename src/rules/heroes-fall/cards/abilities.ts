/** Which abilities make sense on which cards. */
import { unique } from '../../core/lists.ts';
import { listed } from '../../core/words.ts';
import { type Ability, type Card, type Effect, isLasting, OWN_CONDITIONS, type Timing } from './cards.ts';

export const TIMINGS_OF: Record<Card['kind'], readonly Timing[]> = {
  hero: ['party', 'use', 'spend', 'win', 'lose', 'loot'],
  relic: ['party', 'use', 'spend', 'win', 'lose', 'loot'],
  monster: ['encounter', 'party', 'win', 'lose', 'loot'],
  boss: ['encounter', 'party', 'lose', 'loot'],
  trap: ['encounter', 'win', 'lose'],
};

const NEED_AN_OWNER: readonly Effect['kind'][] = ['boost', 'convert', 'ward', 'banish', 'snatch', 'recover'];
const AFTERMATHS: readonly Effect['kind'][] = ['draw', 'discard', 'recover'];

/** What is wrong with a card's abilities, each as a sentence. */
export function abilityFaults({ kind, abilities }: Pick<Card, 'kind' | 'abilities'>): string[] {
  const timings = abilities.map(({ timing }) => (timing === 'spend' ? 'use' : timing));
  const faults = abilities.flatMap((ability) => faultOf(kind, ability) ?? []);
  if (unique(timings).length < timings.length) faults.push('A card has one ability for each timing.');
  return faults;
}

function faultOf(kind: Card['kind'], { timing, condition, effect }: Ability): string | undefined {
  if (!TIMINGS_OF[kind].includes(timing)) return `A ${kind}'s timing is ${listed(TIMINGS_OF[kind], 'or')}.`;
  if ('from' in effect && effect.from === effect.to) return `"${effect.kind}" needs two different powers.`;
  if (kind === 'hero' && timing === 'party' && !isLasting(effect)) {
    return `A hero never joins a party in play, so "${effect.kind}" needs another timing.`;
  }
  if ((timing === 'win' || timing === 'lose' || timing === 'loot') && !AFTERMATHS.includes(effect.kind)) {
    return `After "${timing}", the effect is ${listed(AFTERMATHS, 'or')}.`;
  }
  if (timing !== 'encounter') return undefined;
  const ownerless = 'A card in the encounter has no owner, so it cannot use';
  if (NEED_AN_OWNER.includes(effect.kind)) return `${ownerless} "${effect.kind}".`;
  if ('who' in effect && (effect.who === 'you' || effect.who === 'rivals')) return `${ownerless} "${effect.who}".`;
  return OWN_CONDITIONS.some((own) => own === condition) ? `${ownerless} "${condition}".` : undefined;
}
