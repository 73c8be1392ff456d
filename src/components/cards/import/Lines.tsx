import { useSignal } from '@preact/signals';
import type { ComponentChild, JSX } from 'preact';
import styles from './Import.module.css';

const AT_FIRST = 100;

interface Props {
  lines: readonly ComponentChild[];
  tone?: 'fault' | 'warning' | 'plain';
}

/** A list that may be very long. */
export function Lines({ lines, tone = 'fault' }: Props): JSX.Element | null {
  const isWhole = useSignal(false);
  if (lines.length === 0) return null;
  return (
    <>
      <ul class={`plain-list small ${styles.lines}`} data-tone={tone}>
        {lines.slice(0, isWhole.value ? undefined : AT_FIRST).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
      {lines.length > AT_FIRST && !isWhole.value && (
        <button
          type="button"
          class="button"
          onClick={() => {
            isWhole.value = true;
          }}
        >
          Show all {lines.length}
        </button>
      )}
    </>
  );
}
