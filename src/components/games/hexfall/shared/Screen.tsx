import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { lazily } from '../../../ui/lazily.tsx';
import { Referee } from './Referee.tsx';
import type { HexfallSession } from './round.ts';

const Correcting = lazily(() => import('../table/Correcting.tsx'));
const Finale = lazily(() => import('./Finale.tsx'));

/** One screen serves both modes. The table adds real dice and corrections. */
export function Screen({ session }: { session: HexfallSession }): JSX.Element {
  const isCorrecting = useSignal(false);
  function toggle(): void {
    isCorrecting.value = !isCorrecting.value;
  }

  if (isCorrecting.value) return <Correcting session={session} onDone={toggle} />;
  return session.prompt.kind === 'over' ? (
    <Finale session={session} onCorrect={toggle} />
  ) : (
    <Referee session={session} onCorrect={toggle} />
  );
}
