import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { DAYS_KEPT, type Deletion, gameOf, type Lost } from '../../platform/deletion.ts';
import { bringBack, forgetForGood, listDeleted } from '../../platform/recently-deleted.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import { counted } from '../../rules/core/words.ts';
import { GAMES, type GameId } from '../../rules/games.ts';
import { Sheet } from '../ui/Sheet.tsx';
import { useStored } from '../ui/useStored.ts';

const PAGE = 20;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function nameOf(lost: Lost): string {
  if (lost.kind === 'game') return lost.save.name || GAMES[lost.save.game as GameId].title;
  return lost.kind === 'card' ? lost.card.name : lost.item.name;
}

function kindOf(lost: Lost): string {
  if (lost.kind === 'game') return lost.save.summary.status;
  if (lost.kind === 'card') return `A card of “${lost.set.name}”`;
  const { title, hasCards } = GAMES[gameOf(lost) as GameId];
  return `${title} ${lost.item.kind === 'board' ? 'board' : hasCards ? 'cards' : 'figures'}`;
}

/** All that was deleted or replaced lately. Given a game, only that game's sets, cards and boards. */
export function RecentlyDeleted({ game }: { game?: GameId }): JSX.Element | null {
  const all = useStored(() => listDeleted(game).catch(() => []), [game]) ?? [];
  const deletions = all.filter(({ lost }) => game === undefined || lost.kind !== 'game');
  const shown = useSignal(PAGE);
  const trouble = useSignal('');
  const isEmptying = useSignal(false);
  if (deletions.length === 0) return null;

  async function attempt(work: Promise<unknown>): Promise<void> {
    isEmptying.value = false;
    trouble.value = await work.then(
      () => '',
      (error) => (error instanceof Refusal ? error.message : 'Storage is full or blocked, so that could not be done.'),
    );
  }

  return (
    <section class="stack" aria-label="Recently deleted">
      <h2>Recently deleted</h2>
      <p class="muted small">Whatever is deleted or replaced is kept here for {DAYS_KEPT} days.</p>
      {trouble.value && (
        <p class="error" role="alert">
          {trouble}
        </p>
      )}
      <ul class="plain-list stack">
        {deletions.slice(0, shown.value).map((deletion) => (
          <Item key={deletion.id} deletion={deletion} onBringBack={() => attempt(bringBack(deletion))} />
        ))}
      </ul>
      <div class="actions">
        {deletions.length > shown.value && (
          <button
            type="button"
            class="button"
            onClick={() => {
              shown.value += 5 * PAGE;
            }}
          >
            Earlier
          </button>
        )}
        <button
          type="button"
          class="button quiet"
          onClick={() => {
            isEmptying.value = true;
          }}
        >
          Empty this list
        </button>
      </div>
      {isEmptying.value && (
        <Sheet
          title="Empty this list?"
          onClose={() => {
            isEmptying.value = false;
          }}
          actions={
            <button type="button" class="button danger" onClick={() => attempt(forgetForGood(deletions))}>
              Destroy {counted(deletions.length, 'thing')}
            </button>
          }
        >
          <p>This frees their space, and cannot be undone.</p>
        </Sheet>
      )}
    </section>
  );
}

function Item({
  deletion: { lost, at, wasReplaced },
  onBringBack,
}: {
  deletion: Deletion;
  onBringBack(): void;
}): JSX.Element {
  return (
    <li class="panel row wrap">
      <div class="grow">
        <b>{nameOf(lost)}</b>
        <p class="muted small">
          {kindOf(lost)} · {wasReplaced ? 'replaced' : 'deleted'} {WHEN.format(at)}
        </p>
      </div>
      <button type="button" class="button" aria-label={`Bring back ${nameOf(lost)}`} onClick={onBringBack}>
        Bring back
      </button>
    </li>
  );
}
