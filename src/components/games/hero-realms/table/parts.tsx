/** What the two layouts of the table have in common. */
import type { JSX } from 'preact';
import { setting } from '../../../../platform/settings.ts';
import type { Seat } from '../../../../rules/core/contract.ts';
import type { Catalogue } from '../../../../rules/hero-realms/cards/catalogue.ts';
import { POOLS, poolOf } from '../../../../rules/hero-realms/table/state.ts';
import { ResourceIcon } from '../shared/Icon.tsx';
import type { TableSession } from '../shared/sessions.ts';
import type { HealthEntry } from './health-entry.ts';
import styles from './Table.module.css';

/** A tab of the turn's sheet, or the seat whose health is being corrected. */
export type Opening = Tab | Seat;
export type Tab = 'pools' | 'row' | 'deck' | 'bought';

export interface TableProps {
  session: TableSession;
  cards: Catalogue;
  entry: HealthEntry;
  /** Whose turn the screen shows. */
  turn: Seat;
  show(opening: Opening): void;
}

/** Off for a phone that one person holds. */
export const isLyingFlat = setting('hero-realms.flat', true);

/** "Add up", which shows the turn's gold and combat once it has any, and "Market". */
export function SheetButtons({ session, turn, show }: TableProps): JSX.Element {
  const { view: state } = session;
  const pools = POOLS.map((pool) => ({ pool, amount: poolOf(state, turn, pool) }));
  const isCounting = state.isStrict || pools.some(({ amount }) => amount > 0);
  const spoken = pools.map(({ pool, amount }) => `${amount} ${pool}`).join(', ');
  return (
    <>
      <button
        type="button"
        class={`button ${styles.pools}`}
        aria-label={isCounting ? `Add up: ${spoken}` : undefined}
        onClick={() => show('pools')}
      >
        {isCounting
          ? pools.map(({ pool, amount }) => (
              <span key={pool}>
                <ResourceIcon kind={pool} /> {amount}
              </span>
            ))
          : 'Add up'}
      </button>
      <button type="button" class="button" onClick={() => show('row')}>
        Market
      </button>
    </>
  );
}
