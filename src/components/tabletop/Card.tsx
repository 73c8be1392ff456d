import type { ComponentChildren, JSX } from 'preact';
import { Painted } from './Painted.tsx';
import styles from './Tabletop.module.css';
import { type Handling, useHandling } from './useHandling.ts';

export interface CardProps extends Handling {
  /** All that the card says, after what a tap does: "Buy Spark. 3 combat…". */
  label: string;
  /** `lit` can be played or picked, `open` has something more to offer, and `dim` is out of reach. */
  look?: 'lit' | 'open' | 'dim';
  /** Expended or spent. */
  isLeaning?: boolean;
  /** A tap opens a sheet. */
  asks?: boolean;
  /** Its name for the director and for tips. */
  place?: string;
  /** `Tag`s. */
  children?: ComponentChildren;
}

/** An upright card, as wide as `--card`. A press or a hover lifts it to full size. */
export function Card({ label, look, isLeaning, asks, place, children, ...handling }: CardProps): JSX.Element {
  const looks = [styles.card, look && styles[look], isLeaning && styles.leaning, handling.drops && styles.draggable];
  return (
    <button
      type="button"
      class={looks.filter(Boolean).join(' ')}
      data-place={place}
      data-card={look ?? ''}
      aria-label={label}
      aria-haspopup={asks ? 'dialog' : undefined}
      {...useHandling(handling)}
    >
      <Painted face={handling.face} />
      {children}
    </button>
  );
}

/** A card that is only looked at, such as a back, or one inside a larger button. */
export function Glimpse({ face, place }: Pick<CardProps, 'face' | 'place'>): JSX.Element {
  return (
    <span class={styles.card} data-place={place} data-card="">
      <Painted face={face} />
    </span>
  );
}

interface TagProps {
  /** `foot` is where a pile has its count, for a card that nothing overlaps. */
  corner?: 'top' | 'bottom' | 'foot';
  tone?: 'good' | 'bad' | 'dark';
  children: ComponentChildren;
}

/** A count or a word pinned to a card's left edge, where a fan leaves it showing. */
export function Tag({ corner = 'bottom', tone, children }: TagProps): JSX.Element {
  return <span class={`${styles.tag} ${styles[corner]} ${tone ? styles[tone] : ''}`}>{children}</span>;
}
