import type { JSX } from 'preact';
import type { CardId } from '../../../../rules/core/contract.ts';
import { whyNotBuy } from '../../../../rules/hero-realms/text/obstacles.ts';
import { Pile } from '../../../tabletop/Pile.tsx';
import { backFor } from '../shared/faces.ts';
import { Icon } from '../shared/Icon.tsx';
import { MarketRow } from '../shared/MarketRow.tsx';
import type { Offer } from '../shared/RealmCard.tsx';
import { type Desk, movesWith, offerOf } from './desk.ts';
import { FaceUpPile } from './Piles.tsx';
import styles from './Play.module.css';

export function Market({ desk }: { desk: Desk }): JSX.Element {
  const { cards, view, staged, isFree, browsed } = desk;
  const { market } = staged;
  // Nothing is dimmed while the hand may still pay for it.
  const isSettled = isFree && view.hand.length === 0;
  function offer(card: CardId): Offer {
    const each = offerOf(desk, card, movesWith(desk, card, 'buy'), () => whyNotBuy(cards, view, card));
    return isSettled ? { ...each, look: each.look ?? 'dim' } : each;
  }
  function browse(): void {
    browsed.value = 'market';
  }
  return (
    <MarketRow cards={cards} market={market} class={styles.market} offer={offer}>
      <Pile name="Market deck" count={market.deck.length} face={backFor(cards)} place="market-deck" onTap={browse} />
      <FaceUpPile name="Sacrificed cards" cards={cards} pile={market.sacrificed} place="sacrificed" onTap={browse}>
        <Icon name="trash-can" />
      </FaceUpPile>
    </MarketRow>
  );
}
