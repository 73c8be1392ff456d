import type { JSX } from 'preact';
import { Sheet } from '../../../ui/Sheet.tsx';
import DiceRow from '../table/DiceRow.tsx';
import { type HexfallSession, linesOfRound } from './lines.ts';
import { ReportLines } from './Report.tsx';
import styles from './Screen.module.css';

/** The round from its first line, with the whole screen to be read on. */
export default function WholeReport({ session, onClose }: { session: HexfallSession; onClose(): void }): JSX.Element {
  const { view: state, log } = session;
  return (
    <Sheet title={`Round ${state.round}`} onClose={onClose}>
      <div class={`${styles.whole} stack`}>
        <ReportLines session={session} lines={linesOfRound(log, state)} />
        {session.mode === 'table' && <DiceRow session={session} />}
      </div>
    </Sheet>
  );
}
