import type { JSX } from 'preact';
import { counted } from '../../../../rules/core/words.ts';
import { endingOf } from '../../../../rules/hexfall/engine/harm.ts';
import { Frame } from '../../../shell/Frame.tsx';
import { type Chart, Ending } from '../../../shell/review/Ending.tsx';
import { Why } from '../../../shell/Why.tsx';
import { type HexfallSession, linesOfRound } from './lines.ts';
import { Report } from './Report.tsx';
import styles from './Screen.module.css';

const CHART: Chart = {
  title: 'Health, round by round',
  lines: [{ name: 'Heroes' }, { name: 'Monsters' }, { name: 'Villages' }],
  every: 'round',
};

/** The last roll can still be rerolled here, or the table's last entry corrected. */
export default function Finale({ session, onCorrect }: { session: HexfallSession; onCorrect(): void }): JSX.Element {
  const { view: state, log } = session;
  const { options, round } = state;
  const ending = endingOf(state);
  const lines = linesOfRound(log, state);
  const lastRoll = lines.findLastIndex(({ face }) => face);
  const last = lines.slice(lines[lastRoll]?.amendment ? lastRoll : -1);
  const reasons = {
    saved: `Every portal is sealed and the ${options.expansion ? 'Ancient One' : 'Boss'} is slain`,
    'villages lost': 'Two villages are destroyed',
    'heroes lost': 'Every hero has fallen',
  };
  const defeat = options.overseer ? 'The Overseer wins' : 'Hexfall is overrun';

  return (
    <Frame title="Hexfall" subtitle={`After ${counted(round, 'round')}`}>
      <Ending
        session={session}
        headline={ending === 'saved' ? 'Hexfall is saved' : defeat}
        chart={CHART}
        rematch={({ people }) => ({ options: { ...options, names: [...people] } })}
      >
        {ending && reasons[ending]}. <Why rule={ending === 'saved' ? 'winning' : 'losing'} />
        <div class={`${styles.finale} row`}>
          <Report session={session} lines={last} />
          {options.mode === 'table' && !session.isReadOnly && (
            <button type="button" class="button" onClick={onCorrect}>
              Correct
            </button>
          )}
        </div>
      </Ending>
    </Frame>
  );
}
