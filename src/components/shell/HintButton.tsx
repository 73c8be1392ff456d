import { useSignal } from '@preact/signals';
import { Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { lazily } from '../ui/lazily.tsx';
import { useShell } from './context.ts';

const HintSheet = lazily(() => import('./HintSheet.tsx'));

/** Asks the master what it would do with the choice at hand. */
export function HintButton({ class: look = '' }: { class?: string }): JSX.Element {
  const { session, teacher } = useShell();
  const { choice, isReadOnly } = session;
  const isOpen = useSignal(false);
  // A teacher gives the hints, and its place is kept for the screen's layout.
  if (teacher) return <span style={{ flex: 'none' }} />;
  return (
    <>
      <button
        type="button"
        class={`button undo ${look}`}
        disabled={!choice || isReadOnly}
        onClick={() => {
          isOpen.value = true;
        }}
      >
        <Lightbulb size={20} />
        <small>Hint</small>
      </button>
      {isOpen.value && choice && (
        <HintSheet
          choice={choice}
          onClose={() => {
            isOpen.value = false;
          }}
        />
      )}
    </>
  );
}
