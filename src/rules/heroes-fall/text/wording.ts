/** A card's wording, generated from its abilities. */
import { plainLinesOf } from '../../core/markup.ts';
import { capitalised, counted, signed } from '../../core/words.ts';
import {
  type Ability,
  type Card,
  type Condition,
  type Count,
  type Effect,
  isLasting,
  type Target,
} from '../cards/cards.ts';
import { KEYWORDS } from '../cards/symbols.ts';
import type { Power } from '../engine/powers.ts';

const CONDITION_WORDS: Record<Condition, string> = {
  alone: 'only one player fights',
  crowd: 'two or more fight',
  looter: 'anyone loots',
  boss: 'a boss is here',
  trap: 'a trap is here',
  ally: 'any ally is in play',
  unaided: 'you have no allies',
  behind: 'a rival has more levels',
  active: 'you are the active player',
};

const COUNT_WORDS: Record<Count, string> = {
  monster: 'monster here',
  trap: 'trap here',
  ally: 'ally',
  relic: 'equipped relic',
  rookie: 'level 1 hero',
  fighter: 'fighter',
  looter: 'looter',
};

/** An ability as a bold heading, which may be empty, and a sentence. */
export interface Wording {
  readonly heading: string;
  readonly text: string;
}

export function wordingOf(kind: Card['kind'], ability: Ability): Wording {
  const { condition, effect } = ability;
  const clause = describe(effect, kind);
  const text = condition ? `If ${CONDITION_WORDS[condition]}, ${clause}.` : `${capitalised(clause)}.`;
  return { heading: headingOf(kind, ability), text };
}

type Worded = Pick<Card, 'kind' | 'abilities' | 'wording' | 'text'>;

/** Every line of a card's wording, any words of the designer's last. */
export function wordingsOf(card: Worded): Wording[] {
  const lines = card.abilities.map((ability) => wordingOf(card.kind, ability));
  const own = [card.wording, card.text].flatMap((words) => plainLinesOf(words, KEYWORDS));
  return [...lines, ...own.map((text) => ({ heading: '', text }))];
}

export function cardText(card: Worded): string {
  return wordingsOf(card)
    .map(({ heading, text }) => (heading ? `${heading}: ${text}` : text))
    .join(' ');
}

function headingOf(kind: Card['kind'], { timing, effect }: Ability): string {
  const isOwned = kind === 'hero' || kind === 'relic';
  switch (timing) {
    case 'encounter':
      if (kind === 'trap') return '';
      return isLasting(effect) ? 'Foe' : 'Reveal';
    case 'party':
      if (!isOwned) return 'Ally';
      return isLasting(effect) ? '' : 'When equipped';
    case 'use':
      return 'Once an encounter';
    case 'spend':
      return 'Once an encounter, discard a card';
    case 'win':
      return isOwned ? 'When you win' : 'Each winner';
    case 'lose':
      return isOwned ? 'When you lose a fight' : 'Each loser';
    case 'loot':
      return isOwned ? 'When you loot' : 'Each looter';
  }
}

function describe(effect: Effect, kind: Card['kind']): string {
  switch (effect.kind) {
    case 'boost':
      return `${change(effect.amount, effect.power)}${per(effect.per, 'you have')}`;
    case 'weaken': {
      const owner = effect.who === 'you' ? 'you have' : 'they have';
      return `${doing(effect.who, 'get', 'trap')} ${change(-effect.amount, effect.power)}${per(effect.per, owner)}`;
    }
    case 'convert':
      return `up to ${effect.amount} of your ${capitalised(effect.from)} also counts as ${capitalised(effect.to)}`;
    case 'ward':
      return 'trap effects on players pass you by';
    case 'ban':
      return `${effect.what === 'allies' ? 'allies’' : 'equipped relics’'} icons do not count`;
    case 'swell':
      return `the encounter gets ${change(effect.amount, effect.power)}${per(effect.per, 'among the fighters')}`;
    case 'swap':
      return `swap the encounter’s ${capitalised(effect.from)} and ${capitalised(effect.to)}`;
    case 'shift':
      return `the encounter’s ${capitalised(effect.from)} turns into ${capitalised(effect.to)}`;
    case 'silence':
      return `the encounter’s ${capitalised(effect.power)} is 0`;
    case 'summon':
      return `add ${counted(effect.amount, 'card')} from the deck to the encounter`;
    case 'draw':
    case 'discard':
      return `${doing(effect.who, effect.kind, kind)} ${counted(effect.amount, 'card')}`;
    case 'rout':
      return `${doing(effect.who, 'discard', kind)} ${effect.who === 'you' ? 'your' : 'their'} newest ally`;
    case 'banish':
      return `discard the last ${effect.what} in the encounter`;
    case 'snatch':
      return `take the last ${effect.what} in the encounter into your hand`;
    case 'recover':
      return `take the topmost ${effect.what} from the discard pile`;
  }
}

function change(amount: number, power: Power | 'all'): string {
  return `${signed(amount)} ${power === 'all' ? 'to every power' : capitalised(power)}`;
}

function per(count: Count | undefined, whose: string): string {
  if (!count) return '';
  return ` for each ${COUNT_WORDS[count]}${count === 'ally' || count === 'relic' || count === 'rookie' ? ` ${whose}` : ''}`;
}

/** Traps reach only fighters. */
function doing(who: Target, verb: string, kind: Card['kind']): string {
  if (who === 'you') return verb;
  const everyone = kind === 'trap' ? 'each fighter' : 'each player';
  return `${{ rivals: 'each rival', everyone, leader: 'the leader' }[who]} ${verb}s`;
}
