/** A correction is a draft: nothing happens until Done, which enters only what was changed. */
import type { ComponentChildren, JSX } from 'preact';
import { Sheet } from '../ui/Sheet.tsx';
import { useDraft } from '../ui/useDraft.ts';

export type Figures = Readonly<Record<string, number | undefined>>;

export interface FigureDraft {
  /** Those that differ from the game's. */
  readonly changed: Figures;
  field(name: string): { readonly value: number; onChange(value: number): void };
  clear(): void;
}

/** @param now The game's numbers, by name. A change is forgotten if the game has since changed that number. */
export function useFigures(name: string, now: Figures): FigureDraft {
  const draft = useDraft<Record<string, { from?: number; to: number }>>(name, {});
  const standing = Object.entries(draft.value).filter(([each, { from, to }]) => from === now[each] && to !== from);
  const changed: Figures = Object.fromEntries(standing.map(([each, { to }]) => [each, to]));
  return {
    changed,
    field: (each) => ({
      value: changed[each] ?? now[each] ?? 0,
      onChange(to) {
        draft.value = { ...draft.value, [each]: { from: now[each], to } };
      },
    }),
    clear() {
      draft.value = {};
    },
  };
}

interface Props {
  title: string;
  figures: FigureDraft;
  /** Why the draft cannot be entered as it stands. */
  problem?: string;
  onDone(changed: Figures): void;
  /** Closing keeps the draft. */
  onClose(): void;
  children: ComponentChildren;
}

export function CorrectionSheet({ title, figures, problem, onDone, onClose, children }: Props): JSX.Element {
  const { changed, clear } = figures;
  const isChanged = Object.keys(changed).length > 0;

  function done(): void {
    onClose();
    clear();
    if (isChanged) onDone(changed);
  }

  const actions = (
    <>
      {problem && (
        <p class="error" role="alert">
          {problem}
        </p>
      )}
      <button type="button" class="button" disabled={!isChanged} onClick={clear}>
        Reset
      </button>
      <button type="button" class="button primary" disabled={problem !== undefined} onClick={done}>
        Done
      </button>
    </>
  );
  return (
    <Sheet title={title} onClose={onClose} actions={actions}>
      {children}
    </Sheet>
  );
}
