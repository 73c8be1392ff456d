import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { placeNamed } from '../director/places.ts';
import { Why } from '../Why.tsx';
import styles from './Teaching.module.css';

interface Props {
  /** How much is done, from 0 to 1. */
  share: number;
  rule?: string;
  /** A place to ring. */
  pointsAt?: string;
  /** How the names of some controls begin. The last of them that is on the screen is ringed and pointed to. */
  taps?: readonly string[];
  isCorrecting?: boolean;
  onNext?(): void;
  children?: ComponentChildren;
}

/** A screen changes without telling its teacher, as when a sheet opens. */
const LOOK_EVERY_MS = 200;

function controlCalled(name: string): Element | undefined {
  const within = document.querySelector('dialog[open]') ?? document.querySelector('main');
  return [...(within?.querySelectorAll('button, [role=button]') ?? [])].findLast(
    (control) =>
      (control.getAttribute('aria-label') ?? control.textContent).trim().startsWith(name) &&
      control.getClientRects().length > 0,
  );
}

/** What a teacher says, above the game. It keeps one height, so that the table stays still, and covers nothing. */
export function Teaching({ share, rule, pointsAt, taps = [], isCorrecting, onNext, children }: Props): JSX.Element {
  const pointer = useRef<HTMLElement>(null);
  useEffect(() => {
    const marks = { 'data-pointed': undefined, 'data-wanted': undefined } as Record<string, Element | undefined>;
    function mark(name: string, element?: Element): void {
      if (marks[name] === element) return;
      marks[name]?.removeAttribute(name);
      element?.setAttribute(name, '');
      marks[name] = element;
    }
    function look(): void {
      mark('data-pointed', pointsAt ? placeNamed(pointsAt) : undefined);
      const wanted = taps.map(controlCalled).findLast(Boolean);
      mark('data-wanted', wanted);
      const box = wanted?.closest('dialog, .button') ? undefined : wanted?.getBoundingClientRect();
      pointer.current?.style.setProperty('visibility', box ? 'visible' : 'hidden');
      if (box) pointer.current?.style.setProperty('translate', `${box.x + box.width / 2}px ${box.y}px`);
    }
    look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => {
      clearInterval(timer);
      for (const name of Object.keys(marks)) mark(name);
    };
  }, [pointsAt, taps.join()]);

  return (
    <section class={styles.teaching} aria-label="Teacher" data-correcting={isCorrecting} style={{ '--share': share }}>
      <p class="grow" aria-live="polite">
        {children} {rule && <Why rule={rule} />}
      </p>
      {onNext && (
        <button type="button" class="button primary" onClick={onNext}>
          Next
        </button>
      )}
      <i ref={pointer} class={styles.pointer} />
    </section>
  );
}
