import type { JSX } from 'preact';
import type { PlayerRecord } from '../../rules/core/records.ts';
import { percent } from '../../rules/core/words.ts';
import { Portrait } from '../ui/Portrait.tsx';
import styles from './History.module.css';

/** Wins and games for each person, the most wins first. */
export function Standings({ caption, records }: { caption: string; records: readonly PlayerRecord[] }): JSX.Element {
  return (
    <table class={styles.records}>
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Won</th>
          <th scope="col">Played</th>
          <th scope="col">Rate</th>
        </tr>
      </thead>
      <tbody>
        {records.map(({ name, won, played }) => (
          <tr key={name}>
            <th scope="row">
              <span class="row">
                <Portrait name={name} /> {name}
              </span>
            </th>
            <td class="figure">{won}</td>
            <td>{played}</td>
            <td>{percent(won / played)}</td>
          </tr>
        ))}
        {records.length === 0 && (
          <tr>
            <td colSpan={4} class="muted small">
              Nobody was named. Put people in the seats when you start, and their wins count here.
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
