import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { CardId, Seat } from '../../../../rules/core/contract.ts';
import type { Catalogue } from '../../../../rules/hero-realms/cards/catalogue.ts';
import { isForSale, type Market, OTHER_CARD } from '../../../../rules/hero-realms/engine/market.ts';
import { Events } from '../../../shell/Why.tsx';
import { NumberPad } from '../../../ui/NumberPad.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import CardSheet from '../shared/CardSheet.tsx';
import { ResourceIcon } from '../shared/Icon.tsx';
import { MarketRow } from '../shared/MarketRow.tsx';
import type { TableSession } from '../shared/sessions.ts';
import { RevealPicker } from './RevealPicker.tsx';
import { scratch } from './scratch.ts';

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
  const { gold } = scratch;
  const { byHand } = session.seating;
  const card = shown.value;
  const costOf = (each: CardId): number => (each === OTHER_CARD ? 0 : cards.of(each).cost);
  const show = (each: CardId | undefined): void => {
    shown.value = each;
  };

  function buy(each: CardId): void {
    show(undefined);
    session.play({ type: 'buy', seat, card: each });
    gold.value = Math.max(0, gold.value - costOf(each));
  }

  function putBack(each: CardId): void {
    show(undefined);
    session.play({ type: 'put-back', card: each });
  }

  const row = (
    <MarketRow
      cards={cards}
      market={market}
      offer={(each) => {
        const isAffordable =
          each === OTHER_CARD || (gold.value > 0 && costOf(each) <= gold.value && isForSale(market, each));
        if (isAffordable) return { verb: 'Buy', look: 'lit', onTap: () => buy(each), onHold: () => show(each) };
        return { look: gold.value > 0 ? 'dim' : undefined, onTap: () => show(each) };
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
          <div class="stack">
            <h3 class="eyebrow">
              <ResourceIcon kind="gold" />{' '}
              {gold.value > 0 ? `${gold.value} gold to spend` : 'Tap your gold to see what you can afford'}
            </h3>
            <NumberPad
              label="Your gold"
              isLit={(amount) => amount === gold.value}
              onPick={(amount) => {
                gold.value = amount;
              }}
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
              {byHand && market.row.includes(card) && (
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
          {gold.value > 0 && costOf(card) > gold.value && (
            <p class="warning">
              It costs {costOf(card)}, and you entered {gold} gold.
            </p>
          )}
        </CardSheet>
      )}
    </>
  );
}
