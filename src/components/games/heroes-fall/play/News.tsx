import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Sentence } from '../../../../rules/core/contract.ts';
import { counted } from '../../../../rules/core/words.ts';
import type { RuleId } from '../../../../rules/heroes-fall/text/reasons.ts';
import { Events } from '../../../shell/Why.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import type { PlaySession } from '../shared/sessions.ts';
import { CardRow } from './Cards.tsx';
import type { Desk } from './desk.ts';
import styles from './Play.module.css';

/** What the screen already shows needs no telling. */
const ROUTINE: readonly RuleId[] = [
  'reveal',
  'opening-hand',
  'choosing-heroes',
  'fight-or-loot',
  'passing',
  'opening-turn',
  'starting-levels',
  'level-up',
];
const MOST_RECENT = 40;

function isNews({ rule }: Sentence): boolean {
  return !ROUTINE.some((routine) => routine === rule);
}

/** What has happened since the viewer last acted. A tap shows more, and the discard pile. */
export function News({ session, desk }: { session: PlaySession; desk: Desk }): JSX.Element {
  const isOpen = useSignal(false);
  const { discards } = desk.view.table;
  const recent = session.record.entries.slice(-MOST_RECENT).flatMap(({ events }) => events);
  const fresh = (session.latest as Sentence[]).filter(
    (event) => isNews(event) && (!event.secret || event.secret.seats.includes(desk.view.seat)),
  );
  const told = fresh.length > 0 ? fresh : recent.slice(-1);
  return (
    <>
      <button
        type="button"
        class={styles.news}
        onClick={() => {
          isOpen.value = true;
        }}
      >
        <span class={styles.told}>
          <span>
            {session
              .linesOf(told)
              .map(({ text }) => text)
              .join(' ')}
          </span>
        </span>
        <span class={styles.piles}>
          Deck {desk.view.deckSize}
          <br />
          Discards {discards.length}
        </span>
      </button>
      {isOpen.value && (
        <Sheet
          title="What just happened"
          onClose={() => {
            isOpen.value = false;
          }}
        >
          <Events events={recent.slice(-Math.max(12, session.latest.length))} />
          <section class="stack">
            <h3 class="eyebrow">Discard pile: {counted(discards.length, 'card')}, topmost first</h3>
            {discards.toReversed().map((card, index) => (
              <CardRow key={index} desk={desk} card={card} zone="elsewhere" />
            ))}
          </section>
        </Sheet>
      )}
    </>
  );
}
