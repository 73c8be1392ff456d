/** The party as portraits. */
import type { ComponentChildren, JSX } from 'preact';
import { Avatar } from '../../../tabletop/Avatar.tsx';
import { Relief } from '../../../ui/Relief.tsx';
import styles from './Hero.module.css';

export function PartyRow({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <section class={styles.party} aria-label="The party" data-place="party">
      {children}
    </section>
  );
}

interface Props {
  seat: number;
  name: string;
  icon: string;
  colour: string;
  look?: 'active' | 'lit';
  isFirst: boolean;
  /** What the hero's turn added to this fight. */
  added?: number;
  /** A line under the name. */
  children: ComponentChildren;
}

export function Hero({ seat, name, icon, colour, look, isFirst, added, children }: Props): JSX.Element {
  return (
    <span class={styles.place} style={{ '--seat': colour }} data-place={`hero ${seat}`}>
      <span class={styles.hero}>
        <span class={styles.face}>
          <Avatar colour={colour} look={look} place={`seat ${seat}`}>
            <span class="portrait">
              <Relief set="tenefyr" name={icon} />
            </span>
          </Avatar>
          {added === undefined ? (
            isFirst && <span class={styles.mark}>1st</span>
          ) : (
            <span class={`${styles.mark} ${styles.added} rises`}>+{added}</span>
          )}
        </span>
        <span class={styles.words}>
          <b class="clipped">{name}</b>
          <span class="muted">{children}</span>
        </span>
      </span>
    </span>
  );
}
