import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { signed } from '../../../../rules/core/words.ts';
import { bodyName, HEALTH_LIMIT } from '../../../../rules/hero-realms/engine/formats.ts';
import { Why } from '../../../shell/Why.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { useDraft } from '../../../ui/useDraft.ts';
import { Health } from '../shared/Health.tsx';
import type { TableSession } from '../shared/sessions.ts';
import styles from './Table.module.css';

interface Props {
  session: TableSession;
  seat: Seat;
  onClose(): void;
}

const STEPS = [-10, -5, -1, 1, 5, 10];

/** A draft of one score, which does nothing until Done. */
export default function CorrectHealth({ session, seat, onClose }: Props): JSX.Element {
  const { view: state } = session;
  const typed = useDraft<number | undefined>(`health/${seat}`, undefined);
  const now = at(state.health, seat);
  const health = typed.value ?? now;

  function leave(): void {
    typed.value = undefined;
    onClose();
  }

  function done(): void {
    leave();
    if (health !== now) session.play({ type: 'set-health', seat, amount: health });
  }

  return (
    <Sheet
      title={`Correct ${bodyName(state, seat)}`}
      onClose={onClose}
      actions={
        <>
          <button type="button" class="button" onClick={leave}>
            Cancel
          </button>
          <button type="button" class="button primary" onClick={done}>
            Done
          </button>
        </>
      }
    >
      <output class={styles.corrected} aria-label="Health">
        {health !== now && <small class="figure muted">{now} → </small>}
        <Health health={health} />
      </output>
      <div class="pad">
        {STEPS.map((step) => (
          <button
            key={step}
            type="button"
            class="button"
            data-counter
            onClick={() => {
              typed.value = Math.min(HEALTH_LIMIT, Math.max(0, (typed.value ?? now) + step));
            }}
          >
            {signed(step)}
          </button>
        ))}
      </div>
      <p class="muted small">
        Nothing changes until Done. <Why rule="corrections" />
      </p>
    </Sheet>
  );
}
