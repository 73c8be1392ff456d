import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { marginOf, type Report } from '../../../../bots/core/simulate.ts';
import { sumBy } from '../../../../rules/core/lists.ts';
import { capitalised, counted, percent } from '../../../../rules/core/words.ts';
import { Sheet } from '../../../ui/Sheet.tsx';
import { useLoaded } from '../../../ui/useLoaded.ts';
import type { BoardProps } from './BoardChoice.tsx';
import styles from './Setup.module.css';
import { tryBoard, useLifetime, winRate } from './trials.ts';

const LEVELS = ['veteran', 'novice'] as const;
const GAMES = 200;

/** How often bots win on the chosen board, with the chosen difficulty, variants and figures. */
export default function Hardness({ options, content, onClose }: BoardProps & { onClose(): void }): JSX.Element {
  const lifetime = useLifetime();
  const reports = useSignal<readonly Report[]>([]);
  const isDone = useLoaded(async () => {
    for (const level of LEVELS) {
      const earlier = reports.value;
      const show = (report: Report): void => {
        reports.value = [...earlier, report];
      };
      show(await tryBoard({ options, content, level, games: GAMES }, show, lifetime));
    }
    return true;
  }, []);

  return (
    <Sheet title="How hard is this board?" onClose={onClose}>
      {LEVELS.map((level, index) => {
        const report = reports.value[index];
        return (
          <div key={level} class="row">
            <b class={`${styles.rate} figure`}>{report ? percent(winRate(report)) : '…'}</b>
            <p class="grow">
              won by {level} bots
              <br />
              <span class="muted small">
                {report
                  ? `± ${counted(Math.round(100 * marginOf(report.wins[0] ?? 0, report.games)), 'point')} over ${report.games} games, about ${Math.round(report.meanRounds)} rounds each`
                  : 'waiting'}
              </span>
            </p>
          </div>
        );
      })}
      {!isDone && (
        <progress
          aria-label="Games played"
          max={GAMES * LEVELS.length}
          value={sumBy(reports.value, ({ games }) => games)}
        />
      )}
      <p class="muted small" role="status">
        {isDone &&
          `On ${capitalised(options.difficulty)}${options.overseer ? ', against a veteran Overseer' : ''}. The margins are 95%. Bots are not people, so use this to compare boards.`}
      </p>
    </Sheet>
  );
}
