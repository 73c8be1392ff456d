import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { signed } from '../../../../rules/core/words.ts';
import { bodyName } from '../../../../rules/hero-realms/engine/formats.ts';
import { HEALTH_LIMIT } from '../../../../rules/hero-realms/table/table.ts';
import { Why } from '../../../shell/Why.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { Health } from '../shared/Health.tsx';
import type { TableSession } from '../shared/sessions.ts';
import styles from './Table.module.css';

interface Props {
  session: TableSession;
  seat: Seat;
  onClose(): void;
}

const STEPS = [-10, -5, -1, 1, 5, 10];

export default function CorrectHealth({ session, seat, onClose }: Props): JSX.Element {
  const { view: state } = session;
  const health = useSignal(Math.max(1, at(state.health, seat)));
  function set(): void {
    onClose();
    if (health.value !== state.health[seat]) session.play({ type: 'set-health', seat, amount: health.value });
  }

  return (
    <Sheet
      title={`Correct ${bodyName(state, seat)}`}
      onClose={onClose}
      actions={
        <button type="button" class="button primary" onClick={set}>
          Set to {health}
        </button>
      }
    >
      <output class={styles.corrected} aria-label="Health">
        <Health health={health.value} />
      </output>
      <div class="actions">
        {STEPS.map((step) => (
          <button
            key={step}
            type="button"
            class="button"
            onClick={() => {
              health.value = Math.min(HEALTH_LIMIT, Math.max(1, health.value + step));
            }}
          >
            {signed(step)}
          </button>
        ))}
      </div>
      <p class="muted small">
        The real table is always right. <Why rule="corrections" />
      </p>
    </Sheet>
  );
}
