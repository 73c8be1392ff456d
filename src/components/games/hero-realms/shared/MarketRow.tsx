import type { ComponentChildren, JSX } from 'preact';
import type { CardId } from '../../../../rules/core/contract.ts';
import { countBy } from '../../../../rules/core/lists.ts';
import type { Catalogue } from '../../../../rules/hero-realms/cards/catalogue.ts';
import { type Market, OTHER_CARD } from '../../../../rules/hero-realms/engine/market.ts';
import styles from './Cards.module.css';
import { type Offer, RealmCard } from './RealmCard.tsx';

interface Props {
  cards: Catalogue;
  market: Market;
  /** Gives it its height, which sizes the cards. */
  class: string | undefined;
  offer(card: CardId): Offer;
  /** The market deck and the Sacrifice Pile. */
  children?: ComponentChildren;
}

/** The five cards for sale, and the Fire Gems, in one row or in two: whichever makes them larger. */
export function MarketRow({ cards, market, class: extra, offer, children }: Props): JSX.Element {
  const places = market.row.length + cards.stacked.length;
  return (
    <section class={`${styles.market} ${extra}`} aria-label="Market" data-place="market">
      <div
        class={`${styles.stall} ${children ? styles.withPiles : ''}`}
        style={{ '--places': places, '--half': Math.ceil(places / 2) }}
      >
        {children}
        {market.row.map((card, index) => {
          if (card === null) return <span key={index} class={styles.gap} />;
          if (card === OTHER_CARD) {
            return (
              <button key={index} type="button" class={styles.gap} onClick={offer(card).onTap}>
                Another set’s card
              </button>
            );
          }
          return (
            <RealmCard key={`${index} ${card}`} card={cards.of(card).card} place={`row ${index}`} {...offer(card)} />
          );
        })}
        {cards.stacked.map((card) => (
          <RealmCard
            key={card}
            card={cards.of(card).card}
            place={`stack ${card}`}
            isPile
            count={countBy(market.stack, (each) => each === card)}
            {...offer(card)}
          />
        ))}
      </div>
    </section>
  );
}
