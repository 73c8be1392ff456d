import type { JSX } from 'preact';
import type { Playable } from '../../../../rules/tenefyr/cards/catalogue.ts';
import { summariseAbility } from '../../../../rules/tenefyr/text/wording.ts';
import { Icon } from '../shared/parts.tsx';
import styles from './HandCard.module.css';

interface Props {
  card: Playable;
  /** What it adds to this turn, where that may not be its printed power. */
  adds?: number;
  copies?: number;
  onClick(): void;
}

/** A card as it is played, compact enough for a phone. */
export function HandCard({ card, adds = card.power, copies = 1, onClick }: Props): JSX.Element {
  const { name, icon, power, ability, kind } = card;
  const look = kind === 'basic' ? styles.basic : kind === 'hero' || kind === 'skill' ? styles.own : styles.loot;
  return (
    <button type="button" class={`${styles.card} ${look} rises`} onClick={onClick}>
      <span class={styles.top}>
        <span class="figure">
          {adds}
          {adds !== power && <s>{power}</s>}
        </span>
        <Icon name={icon} />
      </span>
      <b>
        {name}
        {copies > 1 && ` × ${copies}`}
      </b>
      {ability && <small>{summariseAbility(ability)}</small>}
    </button>
  );
}
