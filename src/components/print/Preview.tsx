import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Size } from '../../print/core/drawing.ts';
import type { Page } from '../../print/core/sheets.ts';
import type { GameId } from '../../rules/games.ts';
import { Sheet } from '../ui/Sheet.tsx';
import { DrawingView } from './DrawingView.tsx';
import { InSight } from './InSight.tsx';
import styles from './Shop.module.css';

interface Props {
  game: GameId;
  pages: readonly Page[];
  paper: Size;
}

/** Every page, from the same drawings as the PDF. A tap enlarges one. */
export function Preview({ game, pages, paper }: Props): JSX.Element {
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
        {pages.map((one, index) => (
          <li key={index}>
            <button type="button" onClick={() => setOpened(index)}>
              <InSight class={styles.paper} aspectRatio={paper.width / paper.height}>
                {() => <PageView game={game} page={one} />}
              </InSight>
              <span class="muted small">{one.name}</span>
            </button>
          </li>
        ))}
      </ol>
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
