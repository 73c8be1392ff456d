/** An ability in two or three words, for a card that is shown too small for its wording. */
import { signed } from '../../rules/core/words.ts';
import type { Ability, Card, Effect, Target } from '../../rules/heroes-fall/cards/cards.ts';
import type { Power } from '../../rules/heroes-fall/engine/powers.ts';
import { COLOURS } from '../core/palette.ts';
import type { Run } from '../core/text.ts';
import { symbolOf } from './symbols.ts';

const WHEN: Partial<Record<Ability['timing'], string>> = { win: 'win: ', lose: 'lose: ', loot: 'loot: ' };
const WHO: Record<Target, string> = { you: '', rivals: 'rivals ', everyone: 'all ', leader: 'leader ' };

function changeOf(amount: number, power: Power | 'all'): Run[] {
  return [signed(amount), power === 'all' ? '' : symbolOf(power)];
}

function deedOf(effect: Effect): Run[] {
  switch (effect.kind) {
    case 'boost':
      return changeOf(effect.amount, effect.power);
    case 'weaken':
      return [WHO[effect.who], ...changeOf(-effect.amount, effect.power)];
    case 'swell':
      return ['foe ', ...changeOf(effect.amount, effect.power)];
    case 'convert':
      return [symbolOf(effect.from), ' as ', symbolOf(effect.to)];
    case 'swap':
      return ['swap ', symbolOf(effect.from), symbolOf(effect.to)];
    case 'shift':
      return ['foe ', symbolOf(effect.from), ' to ', symbolOf(effect.to)];
    case 'silence':
      return ['foe ', symbolOf(effect.power), ' is 0'];
    case 'ward':
      return ['trap-proof'];
    case 'ban':
      return [`no ${effect.what}`];
    case 'summon':
      return [`reveal ${effect.amount}`];
    case 'draw':
    case 'discard':
      return [`${effect.kind} ${effect.amount}`];
    case 'rout':
      return ['an ally goes'];
    case 'banish':
      return [`a ${effect.what} goes`];
    case 'snatch':
    case 'recover':
      return [`take ${effect.what}`];
  }
}

/** The first ability. An ellipsis stands for a condition, a count, a price or a further ability. */
export function gistOf({ kind, abilities: [first, ...others] }: Pick<Card, 'kind' | 'abilities'>): Run[] {
  if (!first) return [];
  const { timing, condition, effect } = first;
  const hasMore = others.length > 0 || timing === 'spend';
  const rest = condition ? ' if…' : 'per' in effect && effect.per ? ' per…' : hasMore ? '…' : '';
  const when = kind === 'monster' && timing === 'party' ? 'ally: ' : (WHEN[timing] ?? '');
  return [when, ...deedOf(effect), rest]
    .filter((run) => run !== '')
    .map((run) => (typeof run === 'string' ? { text: run, colour: COLOURS.plum } : run));
}
