/** A set's cards by id, in the shapes that the rules read. Built once for each set. */

import type { CardId } from '../../core/contract.ts';
import { type InSet, inSet } from '../../core/design.ts';
import { repeat } from '../../core/lists.ts';
import { lookUp } from '../../core/look-up.ts';
import { type Ability, type Card, type Content, cardsOf, type EnemyRule, MAX_HEROES, type Strength } from './cards.ts';

/** A card as it is in a hand. Every one has every field, which keeps the engine's inner loops fast. */
export interface Playable {
  readonly id: CardId;
  readonly name: string;
  readonly icon: string;
  readonly kind: Card['kind'];
  readonly power: number;
  readonly ability: Ability | undefined;
}

/** A dungeon card's enemy, or a boss's stage. */
export interface Enemy {
  readonly name: string;
  readonly icon: string;
  readonly strength: Strength;
  readonly rule: EnemyRule | undefined;
}

export interface Catalogue {
  readonly content: Content;
  card(id: CardId): InSet<Card>;
  playable(id: CardId): Playable;
  enemy(id: CardId): Enemy;
  skillOf(hero: CardId): CardId | null;
}

export function playableOf(card: Card): Playable | undefined {
  const { id, name, icon, kind } = card;
  switch (card.kind) {
    case 'stage':
      return undefined;
    case 'reward':
      if (card.boon.type !== 'treasure') return undefined;
      return { id, name, icon, kind, power: card.boon.amount, ability: card.ability };
    case 'dungeon':
      return { id, name: card.loot, icon: card.lootIcon, kind, power: card.power, ability: card.ability };
    default:
      return { id, name, icon, kind, power: card.power, ability: card.ability };
  }
}

function enemyOf(card: Card): Enemy | undefined {
  if (card.kind !== 'dungeon' && card.kind !== 'stage') return undefined;
  return { name: card.name, icon: card.icon, strength: card.strength, rule: card.rule };
}

function byId<Value>({ cards }: Content, shape: (card: Card) => Value | undefined): (id: CardId) => Value {
  return lookUp(cards.map((card) => [card.id, shape(card)]));
}

const catalogues = new WeakMap<Content, Catalogue>();

export function catalogueOf(content: Content): Catalogue {
  const known = catalogues.get(content);
  if (known) return known;
  const card = byId(content, (each) => inSet(each, content));
  const skills = new Map(cardsOf(content, 'skill').map(({ hero, id }) => [hero, id]));
  const catalogue = {
    content,
    card,
    playable: byId(content, playableOf),
    enemy: byId(content, enemyOf),
    skillOf: (hero: CardId) => skills.get(card(hero).name) ?? null,
  };
  catalogues.set(content, catalogue);
  return catalogue;
}

export function copiesOf(cards: readonly Card[]): CardId[] {
  return cards.flatMap(({ id, copies }) => repeat(id, copies));
}

/** One hero's share of the basic cards. */
export function startingBasics(content: Content): CardId[] {
  return cardsOf(content, 'basic').flatMap(({ id, copies }) => repeat(id, Math.floor(copies / MAX_HEROES)));
}
