import type { JSX } from 'preact';
import type { CardId } from '../../../../rules/core/contract.ts';
import { countBy } from '../../../../rules/core/lists.ts';
import type { Catalogue } from '../../../../rules/hero-realms/cards/catalogue.ts';
import { type Market, OTHER_CARD } from '../../../../rules/hero-realms/engine/market.ts';
import styles from './Sheets.module.css';
import { type Offer, Tile } from './Tile.tsx';

interface Props {
  cards: Catalogue;
  market: Market;
  class?: string;
  offer(card: CardId): Offer;
}

/** The five cards for sale, and the Fire Gems. */
export function MarketRow({ cards, market, class: extra = '', offer }: Props): JSX.Element {
  return (
    <section class={`${styles.market} ${extra}`} aria-label="Market">
      {market.row.map((card, place) => {
        if (card === null) return <span key={place} class={styles.gap} />;
        if (card === OTHER_CARD) {
          return (
            <button key={place} type="button" class="button small" onClick={offer(card).onTap}>
              Another set’s card
            </button>
          );
        }
        return (
          <Tile key={`${place}/${card}`} card={cards.of(card).card} class={styles.dealt} showsCost {...offer(card)} />
        );
      })}
      {cards.stacked.map((card) => (
        <Tile
          key={card}
          card={cards.of(card).card}
          showsCost
          count={countBy(market.stack, (each) => each === card)}
          {...offer(card)}
        />
      ))}
    </section>
  );
}
