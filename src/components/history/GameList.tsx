import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { SaveHead } from '../../rules/core/save.ts';
import { GameRow } from './GameRow.tsx';

/** Few enough that a phone reaches what is below them. */
const SHOWN_AT_FIRST = 6;
const PAGE = 50;

interface Props {
  title: string;
  games: readonly SaveHead[];
  /** Every game on the device, among which are the others of each one's series. */
  all: readonly SaveHead[];
  onMore(head: SaveHead): void;
}

export function GameList({ title, games, all, onMore }: Props): JSX.Element | null {
  const shown = useSignal(SHOWN_AT_FIRST);
  if (games.length === 0) return null;
  return (
    <section class="stack" aria-label={title}>
      <h2>{title}</h2>
      <ul class="plain-list stack">
        {games.slice(0, shown.value).map((head) => (
          <GameRow key={head.id} head={head} all={all} onMore={() => onMore(head)} />
        ))}
      </ul>
      {games.length > shown.value && (
        <button
          type="button"
          class="button"
          onClick={() => {
            shown.value += PAGE;
          }}
        >
          Show {Math.min(PAGE, games.length - shown.value)} earlier
        </button>
      )}
    </section>
  );
}
