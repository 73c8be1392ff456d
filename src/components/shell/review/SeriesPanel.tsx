import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Series } from '../../../rules/core/save.ts';
import { isDecided, type NextGame, scoreInWords, type Tally, winsNeeded } from '../../../rules/core/series.ts';
import { counted, listed } from '../../../rules/core/words.ts';
import { lazily } from '../../ui/lazily.tsx';
import styles from './Ending.module.css';

const SeriesSheet = lazily(() => import('./SeriesSheet.tsx'));

export interface SeriesProps {
  series: Series;
  tallies: readonly Tally[];
  /** The names in the seats of the game that has ended. */
  seated: readonly string[];
  next: NextGame;
  /** A party has no loser to give up a seat. */
  canStayOn: boolean;
  /** Left out, the series can only be looked at. */
  onChange?(series: Series): void;
}

function termsOf({ series, tallies, seated, next }: SeriesProps): string {
  const { bestOf, waiting } = series;
  if (bestOf && isDecided(tallies, series)) return `Rematch begins another best of ${bestOf}`;
  if (bestOf) return `Best of ${bestOf} · first to ${counted(winsNeeded(bestOf), 'win')}`;
  if (!waiting) return 'Rematch keeps the score';
  const coming = next.lineup.names.filter((name) => !seated.includes(name));
  const going = seated.filter((name) => !next.lineup.names.includes(name));
  return `Winner stays on · ${coming.length > 0 ? `${listed(coming)} in for ${listed(going)}` : 'nobody is waiting'}`;
}

/** The score of a game and its rematches, and what they are played to. */
export function SeriesPanel(props: SeriesProps): JSX.Element {
  const { series, tallies, onChange } = props;
  const isOpen = useSignal(false);
  return (
    <div class={`${styles.series} panel row wrap`}>
      <p class="grow" role="status">
        <b>{scoreInWords(tallies, series)}</b> <small class="muted">{termsOf(props)}</small>
      </p>
      {onChange && (
        <button
          type="button"
          class="button"
          aria-haspopup="dialog"
          onClick={() => {
            isOpen.value = true;
          }}
        >
          Series
        </button>
      )}
      {onChange && isOpen.value && (
        <SeriesSheet
          {...props}
          onChange={onChange}
          onClose={() => {
            isOpen.value = false;
          }}
        />
      )}
    </div>
  );
}
