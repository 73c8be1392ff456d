import type { JSX } from 'preact';
import type { Draft } from '../../../../rules/hexfall/table/draft.ts';
import { lazily } from '../../../ui/lazily.tsx';
import { useDraft } from '../../../ui/useDraft.ts';
import type { HexfallSession } from './lines.ts';
import { Round } from './Round.tsx';

const Correcting = lazily(() => import('../table/Correcting.tsx'));
const Finale = lazily(() => import('./Finale.tsx'));

/** One screen serves both modes. The table adds real dice, an unrefereed hero phase and corrections. */
export function Screen({ session }: { session: HexfallSession }): JSX.Element {
  const correction = useDraft<Draft | null>('correction', null);
  const setDraft = (draft: Draft | null): void => {
    correction.value = draft;
  };
  const begin = (): void => setDraft({ base: session.view, edited: session.view });

  if (correction.value && !session.isReadOnly)
    return <Correcting session={session} draft={correction.value} onChange={setDraft} />;
  return session.prompt.kind === 'over' ? (
    <Finale session={session} onCorrect={begin} />
  ) : (
    <Round session={session} onCorrect={begin} />
  );
}
