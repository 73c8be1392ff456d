/** The pieces that the table helper and the digital game both draw. */
import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
import { at, range } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { BOSS, dungeonName, ENEMIES, levelOf, stepsAfter } from '../../../../rules/tenefyr/engine/expedition.ts';
import { Why } from '../../../shell/Why.tsx';
import { Art } from '../../../ui/Art.tsx';
import styles from './parts.module.css';

export const SKULL = 'skull-crossed-bones';
export const CHEST = 'open-treasure-chest';

const SEAT_COLOURS = ['coral', 'violet', 'gold', 'blue'];

export function seatColour(seat: number): string {
  return `var(--${at(SEAT_COLOURS, seat)})`;
}

export function Icon({ name, class: look }: { name: string; class?: string }): JSX.Element {
  return <Art set="tenefyr" name={name} class={look} />;
}

export function titleOf(site: number): string {
  return site === BOSS ? 'The boss' : `Dungeon ${dungeonName(site)}`;
}

export function progressOf(site: number, beaten: number): string {
  const place = `${Math.min(beaten + 1, ENEMIES)} of ${ENEMIES}`;
  return site === BOSS ? `Stage ${place}` : `Level ${levelOf(site)} · enemy ${place}`;
}

function skullWarning(steps: number): string | undefined {
  if (steps === 0) return 'The token is on the skull';
  if (stepsAfter(steps, 'retreat') === 0) return 'The next step reaches the skull';
  return stepsAfter(steps, 'beaten') === 0 ? '2 steps left: a lost fight reaches the skull' : undefined;
}

export function Track({ length, steps }: { length: number; steps: number }): JSX.Element {
  const spaces = Math.max(length, steps);
  const warning = skullWarning(steps);
  return (
    <section class={`panel ${styles.track}`} aria-label="Track">
      <div class={styles.spaces} style={{ '--spaces': spaces + 1, '--at': spaces - steps }}>
        {range(spaces).map((space) => (
          <span key={space} class={spaces - space <= steps ? styles.ahead : styles.behind} />
        ))}
        <Icon name={SKULL} class={styles.skull} />
        <span class={styles.token}>
          <Icon name="meeple" />
        </span>
      </div>
      <p class={warning ? 'warning' : 'muted'}>
        {warning ? <b>{warning}</b> : `${counted(steps, 'step')} until the boss`} {warning && <Why rule="skull" />}
      </p>
    </section>
  );
}

/** A dungeon's four enemies, or the boss's four stages: hollow once beaten. */
export function Pips({ beaten }: { beaten: number }): JSX.Element {
  return (
    <span class={styles.pips} role="img" aria-label={`${beaten} of ${ENEMIES} beaten`}>
      {range(ENEMIES).map((pip) => (
        <i key={pip} class={pip < beaten ? styles.beaten : undefined} />
      ))}
    </span>
  );
}

export function Needs({ hands, strength }: { hands: readonly number[]; strength: number }): JSX.Element {
  const total = hands.reduce((sum, hand) => sum + hand, 0);
  const sum = hands.length > 1 ? `${hands.join(' + ')} = ${total}` : total;
  return (
    <div class={styles.needs}>
      <h2 key={strength - total} class="figure pops">
        Needs {Math.max(0, strength - total)}
      </h2>
      <p class="muted">
        {sum} of {strength}
      </p>
    </div>
  );
}

interface ChipProps {
  seat: number;
  name: string;
  icon: string;
  isFirst: boolean;
  isActive: boolean;
  /** What the hero's turn added to this fight. */
  added?: number;
  /** The colour of the hero's person. */
  colour?: string;
  children: ComponentChildren;
}

/** One hero's place in the row of the party. */
export function HeroChip({ seat, name, icon, isFirst, isActive, added, colour, children }: ChipProps): JSX.Element {
  return (
    <span class={`${styles.chip} ${isActive ? styles.active : ''}`} style={{ '--seat': colour ?? seatColour(seat) }}>
      <span class={styles.figures}>
        <Icon name={icon} />
        {children}
      </span>
      <b class="clipped">{name}</b>
      {added === undefined ? (
        isFirst && <span class={styles.mark}>1st</span>
      ) : (
        <span class={`${styles.mark} ${styles.added} rises`}>+{added}</span>
      )}
    </span>
  );
}

/** A button with a second line that says what it costs or what may come of it. */
export function Action({
  note,
  primary,
  children,
  ...button
}: Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'class'> & { note: string; primary?: boolean }): JSX.Element {
  return (
    <button type="button" class={`button ${styles.action} ${primary ? 'primary' : ''}`} {...button}>
      <span>{children}</span> <small>{note}</small>
    </button>
  );
}

interface OnwardProps {
  steps: number;
  suddenDeath: boolean;
  onRetreat(): void;
  onGoOn(): void;
}

export function Onward({ steps, suddenDeath, onRetreat, onGoOn }: OnwardProps): JSX.Element {
  const risk = stepsAfter(steps, 'beaten') === 0 ? 'a loss reaches the skull' : 'a loss costs 2 steps';
  return (
    <div class="actions grow">
      <Action note={stepsAfter(steps, 'retreat') === 0 ? 'reaches the skull' : 'costs 1 step'} onClick={onRetreat}>
        Retreat
      </Action>
      <Action primary note={suddenDeath ? 'a loss ends the game' : risk} onClick={onGoOn}>
        Go on
      </Action>
    </div>
  );
}

interface LayoutProps {
  /** The track and the party. */
  status: ComponentChildren;
  /** What is happening. It takes the spare room. */
  children: ComponentChildren;
  /** Under the thumb. */
  controls: ComponentChildren;
  /** The controls need a whole column on a phone held sideways. */
  isTall?: boolean;
}

/** One column on a phone, and two where the screen is wide. */
export function Layout({ status, children, controls, isTall }: LayoutProps): JSX.Element {
  return (
    <div class={`${styles.layout} ${isTall ? styles.tall : ''}`}>
      <div class={`stack ${styles.status}`}>{status}</div>
      <div class={styles.middle}>{children}</div>
      <div class={`stack ${styles.controls}`}>{controls}</div>
    </div>
  );
}

export function PartyRow({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <section class={styles.party} aria-label="The party">
      {children}
    </section>
  );
}

/** The middle of the screen, for one thing said large. */
export function Spotlight({ icon, children }: { icon: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`panel ${styles.spotlight}`}>
      <Icon key={icon} name={icon} class={`pops ${styles.emblem}`} />
      {children}
    </div>
  );
}
