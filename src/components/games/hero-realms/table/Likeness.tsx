import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { isEmperor, type Roster } from '../../../../rules/hero-realms/engine/formats.ts';
import { Icon } from '../shared/Icon.tsx';
import type { LastChange } from '../shared/last-change.ts';
import { SeatAvatar } from '../shared/SeatAvatar.tsx';
import styles from './Table.module.css';

interface Props {
  roster: Roster;
  seat: Seat;
  change: LastChange | undefined;
}

/** A portrait beside a name, which reels from each blow. */
export function Likeness({ roster, seat, change }: Props): JSX.Element {
  const isHit = change?.isLatest && change.amount < 0;
  return (
    <span key={change?.key} class={`${styles.likeness} ${isHit ? styles.reeling : ''}`}>
      <SeatAvatar roster={roster} seat={seat} isBare />
      {isEmperor(roster.format, seat) && <Icon name="crown" class="warning" />}
    </span>
  );
}
