/** What a card is. An ability has the same parts as its notation in a card file. */
import { type Designed, idOf, type Look, type Named } from '../../core/design.ts';

export const FACTIONS = ['imperial', 'guild', 'necros', 'wild'] as const;
/** One of those, or a designer's own. */
export type Faction = string;

export const CARD_TYPES = ['action', 'champion', 'item'] as const;
export type CardType = (typeof CARD_TYPES)[number];

export const RESOURCES = ['gold', 'combat', 'health'] as const;
export type Resource = (typeof RESOURCES)[number];

/** What a bonus counts among its owner's cards in play. "Other" leaves out the card itself. */
export const COUNTS = [
  'champion',
  'other champion',
  'other guard',
  'other imperial',
  'other guild',
  'other necros',
  'other wild',
] as const;
export type Count = 'champion' | `other ${string}`;

/** Effects on a number of cards: `draw 2`. */
export const COUNTED_EFFECTS = ['draw', 'discard', 'loot', 'cull', 'opp-discard'] as const;

/** Effects on the next card acquired. */
export const DELIVERIES = ['next-card-to-top', 'next-action-to-top', 'next-card-to-hand'] as const;
export type Delivery = (typeof DELIVERIES)[number];

/** Effects with no number. */
export const PLAIN_EFFECTS = ['stun', 'prepare', 'recall-card', 'recall-champion', ...DELIVERIES] as const;

/** `combat 5`, or with a bonus, `combat 5 +2 per champion`. */
export interface Gain {
  readonly kind: Resource;
  readonly amount: number;
  readonly bonus?: { readonly amount: number; readonly per: Count };
}

export type Effect =
  | Gain
  | { readonly kind: (typeof COUNTED_EFFECTS)[number]; readonly amount: number }
  | { readonly kind: (typeof PLAIN_EFFECTS)[number] };

/** `may cull 1 -> combat 3`. The reward follows only if the effect was really done. */
export interface Clause {
  readonly may?: true;
  readonly effect: Effect;
  readonly reward?: Effect;
}

/** `a; b`: clauses done in order. */
export type Option = readonly Clause[];

/** `a | b`: one option, or two to choose between. */
export type Ability = readonly Option[];

export const SLOTS = ['primary', 'ally', 'sacrifice'] as const;
export type Slot = (typeof SLOTS)[number];

export interface Card extends Named, Look {
  readonly faction?: Faction;
  readonly type: CardType;
  /** Left out, it follows from the card's cost, type and faction. */
  readonly home?: Home;
  readonly cost?: number;
  /** The number in a box for four players. */
  readonly copies: number;
  /** Every champion has one, and no other card. */
  readonly defense?: number;
  readonly guard?: true;
  /** A champion is expended for it. Any other card gives it when played. */
  readonly primary?: Ability;
  readonly ally?: Ability;
  readonly sacrifice?: Ability;
  readonly icon: string;
}

export interface Content extends Designed {
  readonly cards: readonly Card[];
}

/** Where a card begins: in every starting deck, face up in a stack like the Fire Gems, or in the market deck. */
export const HOMES = ['starter', 'stack', 'market'] as const;
export type Home = (typeof HOMES)[number];

export const MARKET_SIZE = 5;
export const PLAYERS_IN_A_BOX = 4;

export function homeOf({ home, cost, type, faction }: Card): Home {
  if (home) return home;
  if (cost === undefined) return 'starter';
  return type === 'item' && !faction ? 'stack' : 'market';
}

/** The id of every copy that begins in one place. For starters, that is one player's deck. */
export function copiesAt({ cards }: Content, home: Home): string[] {
  const share = home === 'starter' ? PLAYERS_IN_A_BOX : 1;
  return cards
    .filter((card) => homeOf(card) === home)
    .flatMap((card) => new Array<string>(Math.floor(card.copies / share)).fill(idOf(card)));
}

/** The game's own factions first, and then a designer's as they come. */
export function factionsOf({ cards }: Content): Faction[] {
  const used = new Set(cards.flatMap(({ faction }) => faction ?? []));
  return [...new Set([...FACTIONS.filter((faction) => used.has(faction)), ...used])];
}

/** How a bonus names the cards of a faction. */
export function countOf(faction: Faction): Count {
  return `other ${faction.toLowerCase()}`;
}

export function isGain(effect: Effect): effect is Gain {
  return effect.kind === 'gold' || effect.kind === 'combat' || effect.kind === 'health';
}

export function isDelivery(kind: Effect['kind']): kind is Delivery {
  return DELIVERIES.some((delivery) => delivery === kind);
}

/** Every effect that an ability can have, whichever option is chosen. */
export function effectsOf(ability: Ability = []): Effect[] {
  return ability.flat().flatMap(({ effect, reward }) => (reward ? [effect, reward] : [effect]));
}

/** Why a set cannot make a digital game, if it cannot. */
export function lacksOf(content: Content): string[] {
  const { cards } = content;
  const starters = cards.filter((card) => homeOf(card) === 'starter' && card.copies >= PLAYERS_IN_A_BOX);
  const gives = (pool: 'gold' | 'combat', among: Content['cards']): boolean =>
    among.some(
      (card) => card.copies > 0 && SLOTS.some((slot) => effectsOf(card[slot]).some(({ kind }) => kind === pool)),
    );
  const checks: [boolean, string][] = [
    [starters.length > 0, `It needs starters: cards with no cost and at least ${PLAYERS_IN_A_BOX} copies.`],
    [starters.length === 0 || gives('gold', starters), 'It needs a starter that gives gold.'],
    [copiesAt(content, 'market').length >= MARKET_SIZE, `It needs at least ${MARKET_SIZE} cards for the market.`],
    [gives('combat', cards), 'It needs a card that gives combat.'],
  ];
  return checks.filter(([isMet]) => !isMet).map(([, lack]) => lack);
}
