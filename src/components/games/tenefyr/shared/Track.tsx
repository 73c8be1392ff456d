import type { JSX } from 'preact';
import { range } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { stepsAfter } from '../../../../rules/tenefyr/engine/expedition.ts';
import { Why } from '../../../shell/Why.tsx';
import { memo } from '../../../ui/memo.tsx';
import { Icon, SKULL } from './parts.tsx';
import styles from './Track.module.css';

function skullWarning(steps: number): string | undefined {
  if (steps === 0) return 'The token is on the skull';
  if (stepsAfter(steps, 'retreat') === 0) return 'The next step reaches the skull';
  return stepsAfter(steps, 'beaten') === 0 ? '2 steps left: a lost fight reaches the skull' : undefined;
}

interface Props {
  length: number;
  steps: number;
  boss?: string;
}

/** The party's road to the skull, which looms larger with every step. */
export const Track = memo(({ length, steps, boss = 'boss' }: Props): JSX.Element => {
  const spaces = Math.max(length, steps);
  const warning = skullWarning(steps);
  return (
    <section
      class={styles.track}
      aria-label="Track"
      data-place="track"
      style={{ '--spaces': spaces, '--at': spaces - steps }}
    >
      <div class={styles.road} aria-hidden="true">
        {range(spaces).map((space) => (
          <i key={space} class={spaces - space <= steps ? styles.ahead : undefined} style={{ '--space': space }}>
            {spaces - space}
          </i>
        ))}
        <span class={styles.walker}>
          <span data-place="token">
            <Icon name="meeple" />
          </span>
        </span>
      </div>
      <span class={styles.skull} data-place="skull">
        <Icon name={SKULL} />
      </span>
      <p class={warning ? 'warning' : 'muted'}>
        {warning ? <b>{warning}</b> : `${counted(steps, 'step')} until the ${boss}`} {warning && <Why rule="skull" />}
      </p>
    </section>
  );
});
