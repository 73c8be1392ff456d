import { useSignal } from '@preact/signals';
import { ChevronDown, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { waitingIn } from '../../photos/illustrate.ts';
import { url } from '../../platform/urls.ts';
import { counted } from '../../rules/core/words.ts';
import { GAMES, type GameId } from '../../rules/games.ts';
import { lazily } from '../ui/lazily.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { TopBar } from '../ui/TopBar.tsx';
import { useLoaded } from '../ui/useLoaded.ts';
import styles from './CardsPage.module.css';
import { Gallery } from './Gallery.tsx';
import { SetsSheet } from './SetsSheet.tsx';
import { Workshop } from './workshop.ts';

const Spreadsheet = lazily(() => import('./Spreadsheet.tsx'));
const Pictures = lazily(() => import('./pictures/Pictures.tsx'));
const Balance = lazily(() => import('./balance/Balance.tsx'));

const PARTS = ['Gallery', 'Spreadsheet', 'Pictures', 'Balance'] as const;
const USES = { play: 'Play', table: 'At the table', print: 'Print' };

export function CardsPage({ game }: { game: GameId }): JSX.Element {
  const [error] = useErrorBoundary(console.error);
  if (!error) return <Bench game={game} />;
  return (
    <div class="page">
      <TopBar title="Cards" subtitle={GAMES[game].title} />
      <main class="stack">
        <p class="panel notice" role="alert">
          This page could not be shown, but your sets are as they were. {error.message}
        </p>
        <button type="button" class="button primary" onClick={() => location.reload()}>
          Reload
        </button>
      </main>
    </div>
  );
}

function Bench({ game }: { game: GameId }): JSX.Element | null {
  const workshop = useLoaded(() => Workshop.open(game), [game]);
  const part = useSignal<(typeof PARTS)[number]>('Gallery');
  // A part stays alive once it has been seen, so that pasted text and a running report survive a look elsewhere.
  const seen = useSignal<readonly string[]>([]);
  const isChoosing = useSignal(false);
  useEffect(() => workshop?.arriving.subscribe((files) => files.length > 0 && show('Pictures')), [workshop]);
  if (!workshop) return null;
  const waiting = part.value === 'Pictures' ? [] : waitingIn(workshop.slots, workshop.content.value);
  const { lacks, shortfalls } = workshop.playable.value;

  function show(next: (typeof PARTS)[number]): void {
    part.value = next;
    seen.value = [...seen.value, next];
  }

  return (
    <div class={`page wide ${styles.page}`}>
      <TopBar title="Cards" subtitle={GAMES[game].title}>
        <button
          type="button"
          class={`button ${styles.set}`}
          aria-label={`Card set: ${workshop.name.value}`}
          onClick={() => {
            isChoosing.value = true;
          }}
        >
          <span class="clipped">{workshop.name.value}</span>
          <ChevronDown size={18} />
        </button>
      </TopBar>
      <main class="stack">
        <Segmented
          label="Show"
          hideLabel
          options={PARTS.map((value) => ({ value, label: value }))}
          value={part.value}
          onChange={show}
        />
        {workshop.isUnsaved.value && (
          <p class="panel notice" role="alert">
            This device is not saving your sets. Export this one under Spreadsheet before you leave.
          </p>
        )}
        {lacks.length + shortfalls.length > 0 && (
          <div class={`panel notice ${styles.lacks}`}>
            <strong>
              {lacks.length > 0 ? 'This set' : 'Part of this set'} prints, but cannot be played digitally.
            </strong>
            <ul>
              {[...lacks, ...shortfalls].map((lack) => (
                <li key={lack}>{lack}</li>
              ))}
            </ul>
          </div>
        )}
        {waiting.length > 0 && (
          <p class="panel notice row">
            <span class="grow">
              {counted(waiting.length, 'card names a picture', 'cards name pictures')} that the set lacks.
            </span>
            <button type="button" class="button quiet" onClick={() => show('Pictures')}>
              Add pictures
            </button>
          </p>
        )}
        <div hidden={part.value !== 'Gallery'}>
          <Gallery workshop={workshop} />
        </div>
        <div hidden={part.value !== 'Spreadsheet'}>
          {seen.value.includes('Spreadsheet') && <Spreadsheet workshop={workshop} />}
        </div>
        <div hidden={part.value !== 'Pictures'}>
          {seen.value.includes('Pictures') && <Pictures workshop={workshop} />}
        </div>
        <div hidden={part.value !== 'Balance'}>{seen.value.includes('Balance') && <Balance workshop={workshop} />}</div>
      </main>
      <footer class="sticky-actions stack">
        <NoticeLine workshop={workshop} />
        <nav class={`actions ${styles.uses}`} aria-label="Use this set">
          {Object.entries(USES).map(([route, label]) => (
            <a key={route} class="button" href={url(`${game}/${route}/`)}>
              {label}
            </a>
          ))}
        </nav>
      </footer>
      {isChoosing.value && (
        <SetsSheet
          workshop={workshop}
          onClose={() => {
            isChoosing.value = false;
          }}
        />
      )}
    </div>
  );
}

function NoticeLine({ workshop: { notice } }: { workshop: Workshop }): JSX.Element {
  const { text, action } = notice.value ?? {};
  const dismiss = (): void => {
    notice.value = undefined;
  };
  return (
    <div role="status" class={styles.uses}>
      {text && (
        <div key={text} class={`panel notice row rises ${styles.notice}`}>
          <span class="grow">{text}</span>
          {action && (
            <button
              type="button"
              class="button quiet"
              onClick={() => {
                dismiss();
                action.run();
              }}
            >
              {action.label}
            </button>
          )}
          <button type="button" class="button quiet" aria-label="Dismiss" onClick={dismiss}>
            <X size={18} />
          </button>
        </div>
      )}
    </div>
  );
}
