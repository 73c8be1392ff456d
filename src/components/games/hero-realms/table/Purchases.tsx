import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { CardId, Seat } from '../../../../rules/core/contract.ts';
import type { Catalogue } from '../../../../rules/hero-realms/cards/catalogue.ts';
import CardSheet from '../shared/CardSheet.tsx';
import { FactionCounts, PileList } from '../shared/PileList.tsx';
import type { TableSession } from '../shared/sessions.ts';

/** What each player has bought. A card can be sacrificed from here, which puts a Fire Gem back on its stack. */
export function Purchases({ session, cards }: { session: TableSession; cards: Catalogue }): JSX.Element {
  const shown = useSignal<{ seat: Seat; card: CardId } | undefined>(undefined);
  const { names, bought } = session.view;
  const chosen = shown.value;
  const show = (next: typeof chosen): void => {
    shown.value = next;
  };
  return (
    <>
      {bought.map((pile, seat) => (
        <div key={seat} class="stack">
          <PileList
            title={`Bought by ${names[seat]}`}
            cards={cards}
            pile={pile}
            onTap={(card) => show({ seat, card })}
          />
          <FactionCounts cards={cards} pile={pile} />
        </div>
      ))}
      {chosen && (
        <CardSheet
          card={cards.of(chosen.card).card}
          onClose={() => show(undefined)}
          actions={
            <button
              type="button"
              class="button"
              onClick={() => {
                show(undefined);
                session.play({ type: 'sacrifice', ...chosen });
              }}
            >
              {names[chosen.seat]} sacrifices it
            </button>
          }
        />
      )}
    </>
  );
}
