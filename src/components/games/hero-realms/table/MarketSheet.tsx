import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { catalogueOf } from '../../../../rules/hero-realms/cards/catalogue.ts';
import { isAlive } from '../../../../rules/hero-realms/engine/formats.ts';
import { UndoButton } from '../../../shell/Frame.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import type { TableSession } from '../shared/sessions.ts';
import { DeckLeft } from './DeckLeft.tsx';
import { Purchases } from './Purchases.tsx';
import { ScratchPad } from './ScratchPad.tsx';
import { Shop } from './Shop.tsx';
import { scratch } from './scratch.ts';

const TABS = [
  { value: 'row', label: 'Row' },
  { value: 'deck', label: 'Odds' },
  { value: 'bought', label: 'Bought' },
  { value: 'pad', label: 'Add up' },
] as const;

const tab = signal<(typeof TABS)[number]['value']>('row');

/** Everything at the table that is not health. */
export default function MarketSheet({ session, onClose }: { session: TableSession; onClose(): void }): JSX.Element {
  const { view: state } = session;
  const { market } = state;
  const cards = catalogueOf(session.content);
  const players = state.names.map((label, value) => ({ value, label })).filter(({ value }) => isAlive(state, value));
  const seat = (players.find(({ value }) => value === scratch.seat.value) ?? players[0])?.value ?? 0;
  const whoseTurn = (
    <Segmented
      label="Whose turn"
      options={players}
      value={seat}
      onChange={(value) => {
        scratch.seat.value = value;
      }}
    />
  );

  function open(byHand: boolean): void {
    session.reseat({ byHand }, { type: 'open-market' });
  }

  function body(): JSX.Element {
    if (tab.value === 'pad')
      return (
        <ScratchPad session={session} seat={seat} onAttack={onClose}>
          {whoseTurn}
        </ScratchPad>
      );
    if (!market) {
      return (
        <div class="stack">
          <p>Keep the market here to see what you can afford, who has bought which factions, and what may come next.</p>
          <button type="button" class="button primary" onClick={() => open(false)}>
            Deal the row for us
          </button>
          <button type="button" class="button" onClick={() => open(true)}>
            Mirror the real row
          </button>
        </div>
      );
    }
    if (tab.value === 'deck') return <DeckLeft cards={cards} deck={market.deck} gold={scratch.gold.value} />;
    if (tab.value === 'bought') return <Purchases session={session} cards={cards} />;
    return (
      <Shop session={session} cards={cards} market={market} seat={seat}>
        {whoseTurn}
      </Shop>
    );
  }

  return (
    <Sheet
      title="Market"
      tall
      onClose={onClose}
      actions={
        <>
          <UndoButton />
          <button type="button" class="button" onClick={onClose}>
            Back to health
          </button>
        </>
      }
    >
      <Segmented
        label="Show"
        hideLabel
        options={TABS}
        value={tab.value}
        onChange={(value) => {
          tab.value = value;
        }}
      />
      {body()}
    </Sheet>
  );
}
