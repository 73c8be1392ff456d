import type { ComponentChildren, JSX } from 'preact';
import styles from './Avatar.module.css';

interface Props {
  /** A CSS colour for its ring. */
  colour: string;
  /** The number that matters, such as health. */
  figure?: number | string;
  tone?: 'good' | 'bad' | 'plain';
  /** It is this player's turn, they can be picked, or they are out of the game. */
  look?: 'active' | 'lit' | 'out';
  place?: string;
  /** A `Portrait`, or a `Painted` scene. */
  children: ComponentChildren;
}

/** A player: a portrait with a number, as wide as `--avatar`. */
export function Avatar({ colour, figure, tone = 'good', look, place, children }: Props): JSX.Element {
  return (
    <span class={`${styles.avatar} ${look ? styles[look] : ''}`} style={{ '--seat': colour }} data-place={place}>
      <span class={styles.picture}>{children}</span>
      {figure !== undefined && (
        <b key={figure} class={`${styles.figure} ${styles[tone]} pops`}>
          {figure}
        </b>
      )}
    </span>
  );
}
