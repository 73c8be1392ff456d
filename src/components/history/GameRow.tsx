import { Ellipsis } from 'lucide-preact';
import type { JSX } from 'preact';
import { replayUrl, saveUrl } from '../../platform/urls.ts';
import { type SaveHead, winnersOf } from '../../rules/core/save.ts';
import { listed } from '../../rules/core/words.ts';
import { GAMES, type GameId } from '../../rules/games.ts';
import { MODE_NAMES } from '../site/ContinueCard.tsx';
import { Art } from '../ui/Art.tsx';
import styles from './History.module.css';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export function titleOf({ name, game }: SaveHead): string {
  return name || GAMES[game as GameId].title;
}

function resultOf({ summary, assisted }: SaveHead): string {
  if (!summary.scores) return summary.status;
  const winners = winnersOf(summary).map(({ name }) => name);
  return `${winners.length > 0 ? `Won by ${listed(winners)}` : 'Lost'}${assisted ? ' · assisted' : ''}`;
}

export function GameRow({ head, onMore }: { head: SaveHead; onMore(): void }): JSX.Element {
  const { colour, emblem } = GAMES[head.game as GameId];
  return (
    <li class={`${styles.game} panel row wrap`} data-colour={colour}>
      <Art name={emblem} />
      <div class="grow">
        <b>{titleOf(head)}</b>
        <p class="small">{resultOf(head)}</p>
        <p class="muted small">
          {MODE_NAMES[head.mode]} · {DATE.format(head.updatedAt)}
        </p>
      </div>
      <span class="row">
        {head.summary.scores ? (
          <a class="button" href={replayUrl(head)}>
            Replay
          </a>
        ) : (
          <a class="button primary" href={saveUrl(head)}>
            Resume
          </a>
        )}
        <button type="button" class="button quiet" aria-label={`More for ${titleOf(head)}`} onClick={onMore}>
          <Ellipsis />
        </button>
      </span>
    </li>
  );
}
