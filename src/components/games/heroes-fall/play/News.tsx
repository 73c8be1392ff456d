import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { isFact, type Logged } from '../../../../rules/core/events.ts';
import { countBy } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import type { Event, RuleId } from '../../../../rules/heroes-fall/engine/events.ts';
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
const FEWEST_LISTED = 12;

/** A rival's draw shows in the size of their hand. */
function isNews(event: Logged<Event>): boolean {
  const isRivalsDraw = isFact(event) && event.type === 'drew' && event.card === undefined;
  return !isRivalsDraw && !ROUTINE.some((routine) => routine === event.rule);
}

/** What has happened since the viewer last acted. A tap shows more, and the discard pile. */
export function News({ session, desk }: { session: PlaySession; desk: Desk }): JSX.Element {
  const isOpen = useSignal(false);
  const { discards } = desk.view.table;
  const recent = session.log.slice(-MOST_RECENT).flatMap(({ events }) => events);
  const hasLine = (event: (typeof recent)[number]): boolean => session.linesOf([event]).length > 0;
  const fresh = session.linesOf(session.latest.filter(isNews));
  const told = fresh.length > 0 ? fresh : session.linesOf(recent).slice(-1);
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
          <span>{told.map(({ text }) => text).join(' ')}</span>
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
          <Events events={recent.filter(hasLine).slice(-Math.max(FEWEST_LISTED, countBy(session.latest, hasLine)))} />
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
