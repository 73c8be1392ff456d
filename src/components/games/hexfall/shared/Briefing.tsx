import type { JSX } from 'preact';
import { counted } from '../../../../rules/core/words.ts';
import { boxOf } from '../../../../rules/hexfall/engine/content.ts';
import type { Options } from '../../../../rules/hexfall/engine/state.ts';
import { Why } from '../../../shell/Why.tsx';
import styles from './Screen.module.css';

/** Stands where the report will be, until there is something to report. */
export function Briefing({ options: { mode, expansion } }: { options: Options }): JSX.Element {
  return (
    <div class={`${styles.report} ${styles.briefing} panel stack small`}>
      {mode === 'table' && (
        <p>
          Lay the tiles as shown, with {counted(boxOf(expansion).spawns, 'Grunt')} on each portal and a shard on each
          ruin. <Why rule="starting-pieces" />
        </p>
      )}
      <p>
        Seal all three portals and slay the Boss{expansion && ' and the Ancient One'} before two villages fall.{' '}
        <Why rule="winning" />
      </p>
    </div>
  );
}
