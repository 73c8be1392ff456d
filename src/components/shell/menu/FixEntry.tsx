import type { JSX } from 'preact';
import type { SeenEntry } from '../../../platform/session.ts';
import type { AnyMove, Input } from '../../../rules/core/contract.ts';
import { isEqual } from '../../../rules/core/json.ts';
import { isolated } from '../../../rules/core/words.ts';
import { NumberPad } from '../../ui/NumberPad.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';
import { isMenuOpen, useSession } from '../context.ts';

/** A helper's move keeps its number in `amount`. */
function isNumbered(input: Input<AnyMove> | undefined): input is AnyMove & { amount: number } {
  return typeof input === 'object' && 'amount' in input && typeof input.amount === 'number';
}

/** Changes, removes or puts back an earlier entry, and returns to the game to show what came of it. */
export default function FixEntry({ entry, onClose }: { entry: SeenEntry; onClose(): void }): JSX.Element {
  const session = useSession();
  const { id, input, label, hold } = entry;
  const revisions = useLoaded(() => session.ask.revisions(id).catch(() => []), [id]);

  function fix(revised: Input<AnyMove> | null): void {
    onClose();
    isMenuOpen.value = false;
    if (!isEqual(revised, input)) session.mend(id, revised);
  }

  const remove = (
    <button type="button" class="button danger" onClick={() => fix(null)}>
      Remove this entry
    </button>
  );
  return (
    <Sheet title={`Fix: ${isolated(label)}`} onClose={onClose} actions={!hold && remove}>
      <p class="muted">
        {isNumbered(input) && 'Tap the right number. '}What came after is kept, and Undo takes the fix back.
      </p>
      {isNumbered(input) && (
        <NumberPad
          label="The right number"
          isLit={(size) => size === Math.abs(input.amount)}
          onPick={(size) => fix({ ...input, amount: input.amount < 0 ? -size : size } as AnyMove)}
        />
      )}
      {hold && revisions?.length === 0 && <p>It no longer fits there, so it cannot be put back.</p>}
      {revisions && revisions.length > 0 && (
        <fieldset class="field">
          <legend class="eyebrow">{hold ? 'Put back' : 'It should have been'}</legend>
          <div class="row wrap">
            {revisions.map((revision) => (
              <button key={revision.label} type="button" class="button" onClick={() => fix(revision.input)}>
                {isolated(revision.label)}
              </button>
            ))}
          </div>
        </fieldset>
      )}
    </Sheet>
  );
}
