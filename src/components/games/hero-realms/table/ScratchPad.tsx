import type { ComponentChildren, JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { capitalised, signed } from '../../../../rules/core/words.ts';
import { bodyName, mayTarget, scoreSeats } from '../../../../rules/hero-realms/engine/formats.ts';
import { ResourceIcon } from '../shared/Icon.tsx';
import styles from '../shared/Sheets.module.css';
import type { TableSession } from '../shared/sessions.ts';
import { scratch } from './scratch.ts';

interface Props {
  session: TableSession;
  seat: Seat;
  onAttack(): void;
  /** The choice of whose turn it is. */
  children: ComponentChildren;
}

const STEPS = [1, 2, 3, 4, 5, -1];

/** Adds up a turn's gold and combat, card by card, and deals the combat to a legal victim. */
export function ScratchPad({ session, seat, onAttack, children }: Props): JSX.Element {
  const { view: state } = session;
  function clear(): void {
    scratch.gold.value = 0;
    scratch.combat.value = 0;
  }
  function attack(victim: Seat): void {
    onAttack();
    session.play({ type: 'damage', seat: victim, amount: scratch.combat.value });
    scratch.combat.value = 0;
  }

  return (
    <>
      {(['gold', 'combat'] as const).map((pool) => (
        <div key={pool} class="stack">
          <p class={styles.pool}>
            <ResourceIcon kind={pool} />{' '}
            <output class="figure" aria-label={capitalised(pool)}>
              {scratch[pool]}
            </output>{' '}
            {pool}
          </p>
          <fieldset class="pad" aria-label={`Add ${pool}`}>
            {STEPS.map((step) => (
              <button
                key={step}
                type="button"
                class="button"
                onClick={() => {
                  scratch[pool].value = Math.max(0, scratch[pool].value + step);
                }}
              >
                {signed(step)}
              </button>
            ))}
          </fieldset>
        </div>
      ))}
      {children}
      <div class="actions">
        <button type="button" class="button" onClick={clear}>
          Clear
        </button>
        {scoreSeats(state)
          .filter((victim) => mayTarget(state, seat, victim))
          .map((victim) => (
            <button
              key={victim}
              type="button"
              class="button primary"
              disabled={scratch.combat.value === 0}
              onClick={() => attack(victim)}
            >
              Deal {scratch.combat} to {bodyName(state, victim)}
            </button>
          ))}
      </div>
    </>
  );
}
