import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { SeenEntry } from '../../../platform/session.ts';
import type { AnyMove, Input } from '../../../rules/core/contract.ts';
import { isEqual } from '../../../rules/core/json.ts';
import { Refusal } from '../../../rules/core/refusal.ts';
import { counted } from '../../../rules/core/words.ts';
import { NumberPad } from '../../ui/NumberPad.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useSession } from '../context.ts';

/** A die is its own number, and a helper's move keeps its number in `amount`. */
function amountOf(input: Input<AnyMove> | undefined): number | undefined {
  const amount = typeof input === 'object' && 'amount' in input ? input.amount : input;
  return typeof amount === 'number' ? amount : undefined;
}

/** Changes or removes an earlier entry, first naming any later ones that would be lost. */
export function FixEntry({ entry, onClose }: { entry: SeenEntry; onClose(): void }): JSX.Element {
  const session = useSession();
  const { id, input, label } = entry;
  const amount = amountOf(input);
  const pending = useSignal<{ input: Input<AnyMove> | null; misfits: string[] } | undefined>(undefined);
  const refusal = useSignal('');

  function apply(revised: Input<AnyMove> | null): void {
    onClose();
    if (!isEqual(revised, input)) session.mend(id, revised);
  }

  async function propose(revised: Input<AnyMove> | null): Promise<void> {
    try {
      const misfits = await session.ask.misfits(id, revised);
      if (misfits.length === 0) apply(revised);
      else pending.value = { input: revised, misfits };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal.value = error.message;
    }
  }

  function withAmount(size: number): Input<AnyMove> {
    const signed = amount !== undefined && amount < 0 ? -size : size;
    return typeof input === 'object' ? ({ ...input, amount: signed } as AnyMove) : signed;
  }

  if (pending.value) {
    const { input: revised, misfits } = pending.value;
    const actions = (
      <>
        <button type="button" class="button" onClick={onClose}>
          Leave it
        </button>
        <button type="button" class="button primary tap-guard" onClick={() => apply(revised)}>
          Change anyway
        </button>
      </>
    );
    return (
      <Sheet title={`Fix: ${label}`} onClose={onClose} actions={actions}>
        <p role="alert">
          {counted(misfits.length, 'later entry', 'later entries')} would no longer fit, and would be dropped:
        </p>
        <ul>
          {misfits.map((misfit, order) => (
            <li key={order}>{misfit}</li>
          ))}
        </ul>
      </Sheet>
    );
  }

  return (
    <Sheet
      title={`Fix: ${label}`}
      onClose={onClose}
      actions={
        <button type="button" class="button danger" onClick={() => propose(null)}>
          Remove this entry
        </button>
      }
    >
      <p class="muted">{amount !== undefined && 'Tap the right number. '}What came after is kept.</p>
      {amount !== undefined && (
        <NumberPad
          label="The right number"
          isLit={(size) => size === Math.abs(amount)}
          onPick={(size) => propose(withAmount(size))}
        />
      )}
      {refusal.value && (
        <p class="error" role="alert">
          {refusal}
        </p>
      )}
    </Sheet>
  );
}
