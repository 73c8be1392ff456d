import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Seat } from '../../rules/core/contract.ts';
import type { Logged } from '../../rules/core/events.ts';
import { useSession } from './context.ts';
import styles from './Recap.module.css';

/** The fields by which any game's events name a seat that something happens to. */
const SEAT_FIELDS = ['seat', 'seats', 'victim', 'owner'];

function concerns(event: Logged, seat: Seat): boolean {
  return Object.entries(event).some(([field, value]) => SEAT_FIELDS.includes(field) && [value].flat().includes(seat));
}

/** All that has happened since a seat last had the phone, as the whole table knows it. What touched them stands out. */
export default function Recap({ seat }: { seat: Seat }): JSX.Element | null {
  const session = useSession();
  const { log, summary } = session;
  // What their own last move led to was hidden as the phone left them.
  const from = log.findLastIndex((entry) => entry.seat === seat && entry.by === 'person');
  const told = log
    .slice(Math.max(0, from))
    .flatMap(({ events }) => events)
    .flatMap((event) => session.linesOf([event]).map(({ text }) => ({ text, isTheirs: concerns(event, seat) })));
  // A deal is one line a card.
  const lines = told.flatMap((line, index) => {
    if (line.text === told[index - 1]?.text) return [];
    const times = [...told.slice(index), undefined].findIndex((later) => later?.text !== line.text);
    return { ...line, text: times > 1 ? `${line.text} (×${times})` : line.text };
  });
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.lastElementChild?.scrollIntoView({ block: 'nearest' }), [seat]);
  if (lines.length === 0) return null;

  return (
    <section class={`panel ${styles.recap}`} aria-label="Recap">
      <h3 class="eyebrow">{from < 0 ? 'So far' : `Since ${summary.names[seat]} last had the phone`}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ol ref={list} class="plain-list" tabIndex={0}>
        {lines.map(({ text, isTheirs }, index) => (
          <li key={index}>{isTheirs ? <strong>{text}</strong> : text}</li>
        ))}
      </ol>
    </section>
  );
}
