import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Page } from '../../print/core/sheets.ts';
import type { GameId } from '../../rules/games.ts';
import { Sheet } from '../ui/Sheet.tsx';
import { DrawingView } from './DrawingView.tsx';
import { InSight } from './InSight.tsx';
import styles from './Shop.module.css';

interface Props {
  game: GameId;
  pages: readonly Page[];
}

/** With one card a page, a large set has thousands. */
const MOST_LISTED = 600;

/** Every page, from the same drawings as the file. A tap enlarges one. */
export function Preview({ game, pages }: Props): JSX.Element {
  const [opened, setOpened] = useState<number>();
  const page = opened === undefined ? undefined : pages[opened];
  const turn = (by: number, name: string, icon: JSX.Element): JSX.Element => {
    const target = (opened ?? 0) + by;
    return (
      <button
        type="button"
        class="button"
        aria-label={name}
        disabled={!pages[target]}
        onClick={() => setOpened(target)}
      >
        {icon}
      </button>
    );
  };
  return (
    <>
      <ol class={`plain-list ${styles.pages}`}>
        {pages.slice(0, MOST_LISTED).map((one, index) => (
          <li key={index}>
            <button type="button" onClick={() => setOpened(index)}>
              <InSight class={styles.paper} aspectRatio={one.size.width / one.size.height}>
                {() => <PageView game={game} page={one} />}
              </InSight>
              <span class="muted small">{one.name}</span>
            </button>
          </li>
        ))}
      </ol>
      {pages.length > MOST_LISTED && (
        <p class="muted small">
          These are the first {MOST_LISTED} of {pages.length}.
        </p>
      )}
      {page && (
        <Sheet
          title={page.name}
          onClose={() => setOpened(undefined)}
          actions={[turn(-1, 'Previous page', <ChevronLeft />), turn(1, 'Next page', <ChevronRight />)]}
        >
          <PageView game={game} page={page} />
        </Sheet>
      )}
    </>
  );
}

function PageView({ game, page }: { game: GameId; page: Page }): JSX.Element {
  return useMemo(() => <DrawingView drawing={page.draw()} game={game} label={page.holds.join(', ')} />, [game, page]);
}
