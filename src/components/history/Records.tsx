import type { JSX } from 'preact';
import { playerRecords, soloBest } from '../../rules/core/records.ts';
import type { SaveHead } from '../../rules/core/save.ts';
import { capitalised, counted } from '../../rules/core/words.ts';
import { GAME_IDS, GAMES } from '../../rules/games.ts';
import styles from './History.module.css';

/** Wins by game and player. */
export function Records({ heads }: { heads: readonly SaveHead[] }): JSX.Element | null {
  const finished = heads.filter(({ summary }) => summary.scores);
  if (finished.length === 0) return null;
  return (
    <section class="stack" aria-label="Wins">
      <h2>Wins</h2>
      {GAME_IDS.map((game) => {
        const games = finished.filter((head) => head.game === game);
        const best = soloBest(games, game);
        return (
          games.length > 0 && (
            <div key={game} class="panel" data-colour={GAMES[game].colour}>
              <table class={styles.records}>
                <caption>
                  {GAMES[game].title} · {counted(games.length, 'game')}
                </caption>
                <thead>
                  <tr>
                    <th scope="col">Player</th>
                    <th scope="col">Won</th>
                    <th scope="col">Played</th>
                  </tr>
                </thead>
                <tbody>
                  {playerRecords(games).map(({ name, won, played }) => (
                    <tr key={name}>
                      <th scope="row">{capitalised(name)}</th>
                      <td>
                        <b>{won}</b>
                      </td>
                      <td>{played}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
              {best !== undefined && (
                <p class="warning">
                  Solo best: <b>{best}</b>
                </p>
              )}
            </div>
          )
        );
      })}
    </section>
  );
}
