import type { CardId } from '../../core/contract.ts';
import { type InSet, idOf, inSet } from '../../core/design.ts';
import { lookUp } from '../../core/look-up.ts';
import { POWERS, type Power, type Powers, powers } from '../engine/powers.ts';
import { type Ability, type Card, type Content, type InstantEffect, isLasting, type LastingEffect } from './cards.ts';

/** A card laid out for quick look-up. Every entry has the same shape, which keeps judging fast. */
export interface Entry {
  readonly id: CardId;
  readonly name: string;
  readonly card: InSet<Card>;
  readonly kind: Card['kind'];
  /** A dungeon card's icons. */
  readonly powers: Readonly<Powers>;
  /** A hero's lines. */
  readonly levels: readonly Readonly<Powers>[];
  /** Each power that is printed anywhere on it. */
  readonly shows: readonly Power[];
  readonly asFoe: Ability<LastingEffect> | undefined;
  readonly onReveal: Ability<InstantEffect> | undefined;
  readonly inParty: Ability<LastingEffect> | undefined;
  readonly onJoining: Ability<InstantEffect> | undefined;
  readonly usable: Ability | undefined;
  readonly whileUsed: Ability<LastingEffect> | undefined;
  readonly onUse: Ability<InstantEffect> | undefined;
  readonly win: Ability<InstantEffect> | undefined;
  readonly lose: Ability<InstantEffect> | undefined;
  readonly loot: Ability<InstantEffect> | undefined;
}

export type Catalogue = (card: CardId) => Entry;

export function createCatalogue(content: Content): Catalogue {
  return lookUp([...content.heroes, ...content.dungeon].map((card) => [idOf(card), entryOf(inSet(card, content))]));
}

function entryOf(card: Card): Entry {
  const lasting = card.abilities.filter((ability): ability is Ability<LastingEffect> => isLasting(ability.effect));
  const instant = card.abilities.filter((ability): ability is Ability<InstantEffect> => !isLasting(ability.effect));
  const isUsable = ({ timing }: Ability): boolean => timing === 'use' || timing === 'spend';
  const lines = card.kind === 'hero' ? card.levels : [card.powers];
  return {
    id: idOf(card),
    name: card.name,
    card,
    kind: card.kind,
    powers: card.kind === 'hero' ? powers() : card.powers,
    levels: card.kind === 'hero' ? card.levels : [],
    shows: POWERS.filter((power) => lines.some((line) => line[power] > 0)),
    asFoe: lasting.find(({ timing }) => timing === 'encounter'),
    onReveal: instant.find(({ timing }) => timing === 'encounter'),
    inParty: lasting.find(({ timing }) => timing === 'party'),
    onJoining: instant.find(({ timing }) => timing === 'party'),
    usable: card.abilities.find(isUsable),
    whileUsed: lasting.find(isUsable),
    onUse: instant.find(isUsable),
    win: instant.find(({ timing }) => timing === 'win'),
    lose: instant.find(({ timing }) => timing === 'lose'),
    loot: instant.find(({ timing }) => timing === 'loot'),
  };
}

/** A relic must share a power with any of the hero's lines. One without icons fits anybody. */
export function fits(relic: Entry, hero: Entry): boolean {
  return relic.shows.length === 0 || relic.shows.some((power) => hero.shows.includes(power));
}
