import { type ComponentChildren, type JSX, toChildArray, type VNode } from 'preact';
import { countBy } from '../../rules/core/lists.ts';
import styles from './Tabletop.module.css';

interface Props {
  label: string;
  place?: string;
  /** Held in a hand: turned a little, and overlapping. */
  isFan?: boolean;
  /** Gives it its height, which sizes the cards. `--largest` caps their width. */
  class?: string;
  /** Cards, each with a key that follows it, so that the rest slide when one leaves. */
  children: ComponentChildren;
}

/** Cards side by side. They overlap when there are many, but each keeps a finger's width showing, and then they scroll. */
export function Spread({ label, place, isFan, class: extra = '', children }: Props): JSX.Element {
  const cards = toChildArray(children) as VNode[];
  return (
    <section class={`${styles.spread} ${isFan ? styles.fan : ''} ${extra}`} aria-label={label} data-place={place}>
      <div class={styles.reach} style={{ '--count': Math.max(1, cards.length) }}>
        {cards.map((card, index) => (
          <div key={card.key} class={styles.slot} style={{ '--from-middle': index - (cards.length - 1) / 2 }}>
            {card}
          </div>
        ))}
      </div>
    </section>
  );
}

/** Each card with a key that tells it from its copies. */
export function keyed(cards: readonly string[]): [key: string, card: string][] {
  return cards.map((card, index) => [`${countBy(cards.slice(0, index), (other) => other === card)} ${card}`, card]);
}
