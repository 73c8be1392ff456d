/** What the engine needs to know about each card, worked out once for a set. */

import type { CardId } from '../../core/contract.ts';
import { type Designed, type InSet, idOf } from '../../core/design.ts';
import { lookUp } from '../../core/look-up.ts';
import type { MoveOf } from '../engine/state.ts';
import {
  type Ability,
  type Card,
  type Content,
  type Count,
  countOf,
  type Effect,
  effectsOf,
  type Faction,
  factionsOf,
  homeOf,
  isGain,
  type Slot,
} from './cards.ts';
import { cardsOf } from './factions.ts';

export interface Usable {
  readonly options: Ability;
  /** One for each option. */
  readonly moves: readonly MoveOf<'use'>[];
  /** `fixed` only ever gives the same resources, `scaled` may give more later, and `manual` does anything else. */
  readonly timing: 'fixed' | 'scaled' | 'manual';
  /** It can bring another card into the hand. */
  readonly addsCards: boolean;
  readonly prepares: boolean;
}

export interface Listing {
  readonly card: InSet<Card>;
  readonly cost: number;
  readonly defense: number;
  readonly faction: Faction | undefined;
  /** What a bonus for its faction counts. */
  readonly countsAs: Count | undefined;
  readonly isChampion: boolean;
  readonly isGuard: boolean;
  readonly isStacked: boolean;
  /** Playing it asks for no decision, so "Play all" plays it. */
  readonly isSimple: boolean;
  readonly primary: Usable | undefined;
  readonly ally: Usable | undefined;
  readonly sacrifice: Usable | undefined;
  readonly plays: readonly MoveOf<'play'>[];
  readonly buy: MoveOf<'buy'>;
}

export interface Catalogue extends Pick<Designed, 'design'> {
  of(card: CardId): Listing;
  nameOf(card: CardId): string;
  readonly factions: readonly Faction[];
  /** Each card that is always for sale. */
  readonly stacked: readonly CardId[];
}

const ADDS_CARDS: readonly Effect['kind'][] = ['draw', 'loot', 'next-card-to-hand'];
const ASKS: readonly Effect['kind'][] = [
  'discard',
  'loot',
  'cull',
  'stun',
  'prepare',
  'recall-card',
  'recall-champion',
];

function isFreeOfChoices(ability: Ability): boolean {
  return ability.length <= 1 && ability.flat().every(({ may }) => !may);
}

function usableOf(card: Card, slot: Slot): Usable | undefined {
  const options = card[slot];
  if (!options) return undefined;
  const effects = effectsOf(options);
  const isPure = isFreeOfChoices(options) && options.flat().every(({ effect, reward }) => isGain(effect) && !reward);
  const isScaled = effects.some((effect) => isGain(effect) && effect.bonus);
  return {
    options,
    moves: options.map((_, option) => ({ type: 'use', card: idOf(card), slot, option })),
    timing: isPure ? (isScaled ? 'scaled' : 'fixed') : 'manual',
    addsCards: effects.some(({ kind }) => ADDS_CARDS.includes(kind)),
    prepares: effects.some(({ kind }) => kind === 'prepare'),
  };
}

function listingOf(card: Card): Listing {
  const isChampion = card.type === 'champion';
  const onPlay = (!isChampion && card.primary) || [[]];
  return {
    card,
    cost: card.cost ?? 0,
    defense: card.defense ?? 0,
    faction: card.faction,
    countsAs: card.faction === undefined ? undefined : countOf(card.faction),
    isChampion,
    isGuard: isChampion && card.guard === true,
    isStacked: homeOf(card) === 'stack',
    isSimple: isFreeOfChoices(onPlay) && !effectsOf(onPlay).some(({ kind }) => ASKS.includes(kind)),
    primary: usableOf(card, 'primary'),
    ally: usableOf(card, 'ally'),
    sacrifice: usableOf(card, 'sacrifice'),
    plays: onPlay.map((_, option) => ({ type: 'play', card: idOf(card), option })),
    buy: { type: 'buy', card: idOf(card), to: 'discard' },
  };
}

const catalogues = new WeakMap<Content, Catalogue>();

export function catalogueOf(content: Content): Catalogue {
  const known = catalogues.get(content);
  if (known) return known;
  const of = lookUp(cardsOf(content).map((card) => [idOf(card), listingOf(card)]));
  const catalogue: Catalogue = {
    of,
    nameOf: (card) => of(card).card.name,
    factions: factionsOf(content),
    design: content.design,
    stacked: content.cards.filter((card) => homeOf(card) === 'stack').map(idOf),
  };
  catalogues.set(content, catalogue);
  return catalogue;
}
