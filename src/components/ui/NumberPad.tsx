import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { range } from '../../rules/core/lists.ts';
import { signed } from '../../rules/core/words.ts';

interface Props {
  label: string;
  onPick(amount: number): void;
  /** Outlines the numbers that matter, such as those that would win. */
  isLit?(amount: number): boolean;
  max?: number;
  /** The first key's number, for one that is known to be about that size. */
  from?: number;
  /** Written before each number, for a change. */
  sign?: '+' | '−';
}

/** A number from 0 to 9 in one tap, to 29 in two, and one more for each ten above. */
export function NumberPad({ label, onPick, isLit, max = 99, from = 0, sign }: Props): JSX.Element {
  const lowest = useSignal(from);
  const shift = (by: number): JSX.Element => (
    <button
      type="button"
      class="button"
      data-counter
      disabled={lowest.value + by > max}
      onClick={() => {
        lowest.value = Math.max(0, lowest.value + by);
      }}
    >
      <span class="small muted">{from === 0 && !sign ? signed(by) : `${Math.max(0, lowest.value + by)}…`}</span>
    </button>
  );
  const key = (digit: number): JSX.Element => {
    const amount = lowest.value + digit;
    function pick(): void {
      lowest.value = from;
      onPick(amount);
    }
    return (
      <button
        key={digit}
        type="button"
        class={isLit?.(amount) ? 'button lit' : 'button'}
        disabled={amount > max || (sign && amount === 0)}
        onClick={pick}
      >
        {sign}
        {amount}
      </button>
    );
  };

  return (
    <fieldset class="pad" aria-label={label}>
      {range(5).map(key)}
      {lowest.value === 0 ? shift(20) : shift(-10)}
      {range(10).slice(5).map(key)}
      {shift(10)}
    </fieldset>
  );
}
