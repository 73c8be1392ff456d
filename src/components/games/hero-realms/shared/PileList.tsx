import type { JSX } from 'preact';
import type { CardId } from '../../../../rules/core/contract.ts';
import { tally } from '../../../../rules/core/lists.ts';
import { capitalised } from '../../../../rules/core/words.ts';
import type { Catalogue } from '../../../../rules/hero-realms/cards/catalogue.ts';
import { factionCounts } from '../../../../rules/hero-realms/engine/odds.ts';
import styles from './Cards.module.css';
import { FactionIcon } from './Icon.tsx';
import { RealmCard } from './RealmCard.tsx';

/** Each distinct card with its count, cheapest first, which says nothing of a pile's order. */
export function sortedPile(cards: Catalogue, pile: readonly CardId[]): [CardId, number][] {
  return [...tally(pile)].sort(
    ([left], [right]) =>
      cards.of(left).cost - cards.of(right).cost || cards.nameOf(left).localeCompare(cards.nameOf(right)),
  );
}

interface Props {
  title: string;
  cards: Catalogue;
  pile: readonly CardId[];
  onTap(card: CardId): void;
}

/** A pile laid out to be read. */
export function PileList({ title, cards, pile, onTap }: Props): JSX.Element {
  return (
    <section class="stack" aria-label={title}>
      <h3 class="eyebrow">
        {title} · {pile.length}
      </h3>
      {pile.length > 0 && (
        <div class={styles.grid}>
          {sortedPile(cards, pile).map(([card, count]) => (
            <RealmCard key={card} card={cards.of(card).card} count={count} isPile onTap={() => onTap(card)} />
          ))}
        </div>
      )}
    </section>
  );
}

export function FactionCounts({ cards, pile }: { cards: Catalogue; pile: readonly CardId[] }): JSX.Element {
  return (
    <p class="row wrap small">
      {factionCounts(cards, pile).map(([faction, count]) => (
        <span key={faction}>
          <FactionIcon faction={faction} /> {capitalised(faction)} <b>{count}</b>
        </span>
      ))}
    </p>
  );
}
