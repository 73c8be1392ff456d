import type { JSX } from 'preact';
import { saveUrl } from '../../platform/urls.ts';
import type { Mode } from '../../rules/core/contract.ts';
import type { SaveHead } from '../../rules/core/save.ts';
import { GAMES, type GameId } from '../../rules/games.ts';

export const MODE_NAMES: Record<Mode, string> = { table: 'At the table', play: 'Play' };

export function ContinueCard({ head }: { head: SaveHead }): JSX.Element {
  const { title, colour } = GAMES[head.game as GameId];
  return (
    <div class="panel continue row wrap" data-colour={colour}>
      <div class="grow">
        <b>{head.name || title}</b>
        <p class="muted small">
          {MODE_NAMES[head.mode]} · {head.summary.status}
        </p>
      </div>
      <a class="button primary" href={saveUrl(head)}>
        Continue
      </a>
    </div>
  );
}
