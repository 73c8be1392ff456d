import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { remove, repeat, tally } from '../../../../rules/core/lists.ts';
import { counted, percent } from '../../../../rules/core/words.ts';
import { HAND_SIZE } from '../../../../rules/tenefyr/engine/expedition.ts';
import { redrawOdds } from '../../../../rules/tenefyr/engine/odds.ts';
import { MAX_AMOUNT } from '../../../../rules/tenefyr/table/state.ts';
import { NumberPad } from '../../../ui/NumberPad.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';

/** Kept while the page is open, as the next question is usually about much the same deck. */
const deck = signal<readonly number[]>([...repeat(0, 5), ...repeat(1, 5)]);
const held = signal(1);

const MOST_CARDS = 40;

function takeOut(power: number): void {
  const rest = [...deck.value];
  remove(rest, power);
  deck.value = rest;
}

export default function OddsSheet({ onClose }: { onClose(): void }): JSX.Element {
  const cards = deck.value;
  const odds = cards.length > 0 ? redrawOdds(cards, held.value) : undefined;
  const counts = tally(cards.toSorted((left, right) => left - right));
  return (
    <Sheet title="Would a redraw do better?" tall onClose={onClose}>
      <p class="panel" role="status">
        {odds ? (
          <>
            <b class="headline figure">{percent(odds.better)}</b> better, {percent(odds.same)} the same,{' '}
            {percent(odds.worse)} worse
            <br />
            <small class="muted">for one new hand of {HAND_SIZE}, by its printed power</small>
          </>
        ) : cards.length > 0 ? (
          'There are too many different cards to count.'
        ) : (
          'Add the cards that are left in the deck.'
        )}
      </p>
      <Stepper
        label="The hand you hold"
        value={held.value}
        min={0}
        max={MAX_AMOUNT}
        onChange={(value) => {
          held.value = value;
        }}
      />
      <div class="stack">
        <h3 class="eyebrow">Add a card to the deck, by its power</h3>
        <NumberPad
          label="Add a card"
          max={cards.length < MOST_CARDS ? MAX_AMOUNT : -1}
          onPick={(power) => {
            deck.value = [...cards, power];
          }}
        />
        <h3 class="eyebrow">{counted(cards.length, 'card')} left. Tap to take one out</h3>
        <div class="row wrap">
          {[...counts].map(([power, count]) => (
            <button
              key={power}
              type="button"
              class="button"
              aria-label={`Take out a ${power}: ${count} left`}
              onClick={() => takeOut(power)}
            >
              {power} <span class="muted small">× {count}</span>
            </button>
          ))}
          <button
            type="button"
            class="button quiet"
            onClick={() => {
              deck.value = [];
            }}
          >
            Clear
          </button>
        </div>
      </div>
    </Sheet>
  );
}
