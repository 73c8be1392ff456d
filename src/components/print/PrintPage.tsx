import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { listShelf } from '../../platform/shelf.ts';
import { url } from '../../platform/urls.ts';
import { loadKit } from '../../print/kits.ts';
import { GAMES, type GameId, loadDefinition } from '../../rules/games.ts';
import { TopBar } from '../ui/TopBar.tsx';
import { useLoaded } from '../ui/useLoaded.ts';
import { useStored } from '../ui/useStored.ts';
import { Shop } from './Shop.tsx';

export function PrintPage({ game }: { game: GameId }): JSX.Element {
  const [error] = useErrorBoundary();
  const { title, hasCards } = GAMES[game];
  return (
    <div class="page wide">
      <TopBar title={title} subtitle="Print shop">
        <a class="button quiet" href={url(`${game}/${hasCards ? 'cards' : 'rules'}/`)}>
          {hasCards ? 'Cards' : 'Rules'}
        </a>
      </TopBar>
      <main class="stack loose">
        {error ? (
          <p class="panel notice" role="alert">
            The print shop has stopped: {error.message} Reload the page to try again.
          </p>
        ) : (
          <Opening game={game} />
        )}
      </main>
    </div>
  );
}

/** Where storage is refused there are no kept sets, and the built-in one still prints. */
function Opening({ game }: { game: GameId }): JSX.Element {
  const loaded = useLoaded(() => Promise.all([loadKit(game), loadDefinition(game)]), [game]);
  const sets = useStored(() => listShelf(game, 'set').catch(() => []), [game]);
  const boards = useStored(async () => {
    const kept = await listShelf<string>(game, 'board').catch(() => []);
    return kept.map(({ name, data }) => ({ name, board: data }));
  }, [game]);
  if (!loaded || !sets || !boards) return <p class="muted">Setting the type…</p>;
  const [kit, { stock }] = loaded;
  return <Shop game={game} kit={kit} stock={stock} sets={sets} boards={boards} />;
}
