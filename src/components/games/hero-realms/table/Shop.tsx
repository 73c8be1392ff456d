import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { CardId, Seat } from '../../../../rules/core/contract.ts';
import { MARKET_SIZE } from '../../../../rules/hero-realms/cards/cards.ts';
import type { Catalogue } from '../../../../rules/hero-realms/cards/catalogue.ts';
import { isForSale, type Market, OTHER_CARD } from '../../../../rules/hero-realms/engine/market.ts';
import { poolOf } from '../../../../rules/hero-realms/table/state.ts';
import { Events, Why } from '../../../shell/Why.tsx';
import { NumberPad } from '../../../ui/NumberPad.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import CardSheet from '../shared/CardSheet.tsx';
import styles from '../shared/Cards.module.css';
import { ResourceIcon } from '../shared/Icon.tsx';
import { MarketRow } from '../shared/MarketRow.tsx';
import type { TableSession } from '../shared/sessions.ts';
import { RevealPicker } from './RevealPicker.tsx';

interface Props {
  session: TableSession;
  cards: Catalogue;
  market: Market;
  seat: Seat;
  /** The choice of buyer. */
  children: ComponentChildren;
}

/** The market row at the table. A card within the gold entered is bought in one tap; any other opens first. */
export function Shop({ session, cards, market, seat, children }: Props): JSX.Element {
  const shown = useSignal<CardId | undefined>(undefined);
  const gold = poolOf(session.view, seat, 'gold');
  const isTooLong = market.row.length > MARKET_SIZE;
  const { byHand } = session.seating;
  const card = shown.value;
  const costOf = (each: CardId): number => (each === OTHER_CARD ? 0 : cards.of(each).cost);
  const show = (each: CardId | undefined): void => {
    shown.value = each;
  };

  function buy(each: CardId): void {
    show(undefined);
    session.play({ type: 'buy', seat, card: each });
  }

  function putBack(each: CardId): void {
    show(undefined);
    session.play({ type: 'put-back', card: each });
  }

  const row = (
    <MarketRow
      cards={cards}
      market={market}
      class={styles.shop}
      offer={(each) => {
        const isAffordable = each === OTHER_CARD || (gold > 0 && costOf(each) <= gold && isForSale(market, each));
        if (isAffordable) return { verb: 'Buy', look: 'lit', onTap: () => buy(each), onHold: () => show(each) };
        return { look: gold > 0 ? 'dim' : undefined, onTap: () => show(each), onHold: () => show(each) };
      }}
    />
  );

  return (
    <>
      {session.prompt.kind === 'draw' ? (
        <>
          <RevealPicker session={session} cards={cards} market={market} />
          {row}
        </>
      ) : (
        <>
          {row}
          {isTooLong && (
            <p class="warning small">
              A fix has left more than {MARKET_SIZE} cards. Hold one that is not there to take it out.{' '}
              <Why rule="corrections" />
            </p>
          )}
          <div class="stack">
            <h3 class="eyebrow">
              <ResourceIcon kind="gold" />{' '}
              {gold > 0 ? `${gold} gold to spend` : 'Tap your gold to see what you can afford'}
            </h3>
            <NumberPad
              label="Your gold"
              isLit={(amount) => amount === gold}
              onPick={(amount) => amount !== gold && session.play({ type: 'set-pool', seat, pool: 'gold', amount })}
            />
          </div>
          {children}
        </>
      )}
      <Events events={session.latest.slice(-2)} />
      <Switch
        label="Mirror the real row"
        note="Off, the app deals each new card."
        checked={byHand}
        onChange={(checked) => session.reseat({ byHand: checked })}
      />
      {card && (
        <CardSheet
          card={cards.of(card).card}
          onClose={() => show(undefined)}
          actions={
            <>
              {(byHand || isTooLong) && market.row.includes(card) && (
                <button type="button" class="button" onClick={() => putBack(card)}>
                  Wrong card
                </button>
              )}
              <button
                type="button"
                class="button primary"
                disabled={!isForSale(market, card)}
                onClick={() => buy(card)}
              >
                {session.view.names[seat]} buys it
              </button>
            </>
          }
        >
          {gold > 0 && costOf(card) > gold && (
            <p class="warning">
              It costs {costOf(card)}, and you entered {gold} gold.
            </p>
          )}
        </CardSheet>
      )}
    </>
  );
}
