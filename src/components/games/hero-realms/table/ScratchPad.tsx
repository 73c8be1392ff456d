import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { capitalised, signed } from '../../../../rules/core/words.ts';
import { bodyName, mayTarget, scoreSeats } from '../../../../rules/hero-realms/engine/formats.ts';
import { POOLS, poolOf } from '../../../../rules/hero-realms/table/state.ts';
import { ResourceIcon } from '../shared/Icon.tsx';
import styles from '../shared/Sheets.module.css';
import type { TableSession } from '../shared/sessions.ts';

interface Props {
  session: TableSession;
  seat: Seat;
  onAttack(): void;
}

const STEPS = [1, 2, 3, 4, 5, -1];

/** Adds up a turn's gold and combat, card by card, and deals the combat to a legal victim. */
export function ScratchPad({ session, seat, onAttack }: Props): JSX.Element {
  const { view: state } = session;
  const combat = poolOf(state, seat, 'combat');
  function attack(victim: Seat): void {
    onAttack();
    session.play({ type: 'damage', seat: victim, amount: combat });
  }

  return (
    <div class="stack">
      {POOLS.map((pool) => (
        <div key={pool}>
          <p class={styles.pool}>
            <ResourceIcon kind={pool} />{' '}
            <output class="figure" aria-label={capitalised(pool)}>
              {poolOf(state, seat, pool)}
            </output>{' '}
            {pool}
          </p>
          <fieldset class="pad" aria-label={`Add ${pool}`}>
            {STEPS.map((amount) => (
              <button
                key={amount}
                type="button"
                class="button"
                data-counter
                disabled={poolOf(state, seat, pool) + amount < 0}
                onClick={() => session.play({ type: 'add-to-pool', seat, pool, amount })}
              >
                {signed(amount)}
              </button>
            ))}
          </fieldset>
        </div>
      ))}
      <div class="actions">
        <button
          type="button"
          class="button"
          disabled={combat + poolOf(state, seat, 'gold') === 0}
          onClick={() => session.play({ type: 'clear-pools', seat })}
        >
          Clear
        </button>
        {scoreSeats(state)
          .filter((victim) => mayTarget(state, seat, victim))
          .map((victim) => (
            <button
              key={victim}
              type="button"
              class="button primary"
              disabled={combat === 0}
              onClick={() => attack(victim)}
            >
              Deal {combat} to {bodyName(state, victim)}
            </button>
          ))}
      </div>
    </div>
  );
}
