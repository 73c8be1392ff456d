import type { JSX } from 'preact';
import { isolated } from '../../../../rules/core/words.ts';
import type { Catalogue } from '../../../../rules/hero-realms/cards/catalogue.ts';
import { isAlive, turnName } from '../../../../rules/hero-realms/engine/formats.ts';
import { poolOf } from '../../../../rules/hero-realms/table/state.ts';
import { whoseTurn } from '../../../../rules/hero-realms/table/turns.ts';
import { UndoButton } from '../../../shell/Frame.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { StrictSwitch } from '../shared/StrictSwitch.tsx';
import type { TableSession } from '../shared/sessions.ts';
import { DeckLeft } from './DeckLeft.tsx';
import { Purchases } from './Purchases.tsx';
import { isLyingFlat, type Tab } from './parts.tsx';
import { ScratchPad } from './ScratchPad.tsx';
import { Shop } from './Shop.tsx';

interface Props {
  session: TableSession;
  cards: Catalogue;
  tab: Tab;
  onTab(tab: Tab): void;
  onClose(): void;
}

const TABS = [
  { value: 'pools', label: 'Add up' },
  { value: 'row', label: 'Market' },
  { value: 'deck', label: 'Odds' },
  { value: 'bought', label: 'Bought' },
] as const;

/** Everything at the table that is not health. */
export default function TurnSheet({ session, cards, tab, onTab, onClose }: Props): JSX.Element {
  const { view: state } = session;
  const { market } = state;
  const seat = whoseTurn(cards, state);
  const players = (
    <Segmented
      label="Whose turn"
      options={state.names.map((label, value) => ({ value, label })).filter(({ value }) => isAlive(state, value))}
      value={seat}
      onChange={(chosen) => session.play({ type: 'take-turn', seat: chosen })}
    />
  );

  function open(byHand: boolean): void {
    session.reseat({ byHand }, { type: 'open-market' });
  }

  function body(): JSX.Element {
    if (tab === 'pools')
      return (
        <>
          <ScratchPad session={session} seat={seat} onAttack={onClose} />
          {players}
          <StrictSwitch
            checked={state.isStrict}
            onChange={(isStrict) => session.play({ type: 'set-strict', isStrict })}
          />
          <Switch
            label="The phone lies flat"
            note="Each score faces its player."
            checked={isLyingFlat.value}
            onChange={(checked) => {
              isLyingFlat.value = checked;
            }}
          />
        </>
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
    if (tab === 'deck') return <DeckLeft cards={cards} deck={market.deck} gold={poolOf(state, seat, 'gold')} />;
    if (tab === 'bought') return <Purchases session={session} cards={cards} />;
    return (
      <Shop session={session} cards={cards} market={market} seat={seat}>
        {players}
      </Shop>
    );
  }

  return (
    <Sheet
      title={isolated(turnName(state, seat))}
      tall
      onClose={onClose}
      actions={
        <>
          <UndoButton />
          <button type="button" class="button" onClick={() => session.play({ type: 'end-turn', seat })}>
            End turn
          </button>
          <button type="button" class="button" onClick={onClose}>
            Back to health
          </button>
        </>
      }
    >
      <Segmented<Tab> label="Show" hideLabel options={TABS} value={tab} onChange={onTab} />
      {body()}
    </Sheet>
  );
}
