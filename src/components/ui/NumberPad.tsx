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
}

/** A number from 0 to 9 in one tap, to 29 in two, and one more for each ten above. */
export function NumberPad({ label, onPick, isLit, max = 99 }: Props): JSX.Element {
  const tens = useSignal(0);
  const shift = (by: number): JSX.Element => (
    <button
      type="button"
      class="button"
      data-counter
      disabled={tens.value + by > max}
      onClick={() => {
        tens.value += by;
      }}
    >
      <span class="small muted">{signed(by)}</span>
    </button>
  );
  const key = (digit: number): JSX.Element => {
    const amount = tens.value + digit;
    function pick(): void {
      tens.value = 0;
      onPick(amount);
    }
    return (
      <button
        key={digit}
        type="button"
        class={isLit?.(amount) ? 'button lit' : 'button'}
        disabled={amount > max}
        onClick={pick}
      >
        {amount}
      </button>
    );
  };

  return (
    <fieldset class="pad" aria-label={label}>
      {range(5).map(key)}
      {tens.value === 0 ? shift(20) : shift(-10)}
      {range(10).slice(5).map(key)}
      {shift(10)}
    </fieldset>
  );
}
