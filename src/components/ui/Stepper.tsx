import { Minus, Plus } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';

interface Props {
  label: string;
  /** Shown in place of the label, which screen readers still hear. */
  children?: ComponentChildren;
  value: number;
  min: number;
  max: number;
  step?: number;
  onChange(value: number): void;
}

/** Changes a number without the on-screen keyboard. */
export function Stepper({ label, children, value, min, max, step = 1, onChange }: Props): JSX.Element {
  return (
    <div class="stepper row wrap">
      <span class="grow">{children ?? label}</span>
      <span class="row">
        <button
          type="button"
          class="button"
          data-counter
          aria-label={`${label}: less`}
          disabled={value <= min}
          onClick={() => onChange(Math.max(min, value - step))}
        >
          <Minus size={18} />
        </button>
        <output class="figure" aria-label={label}>
          {value}
        </output>
        <button
          type="button"
          class="button"
          data-counter
          aria-label={`${label}: more`}
          disabled={value >= max}
          onClick={() => onChange(Math.min(max, value + step))}
        >
          <Plus size={18} />
        </button>
      </span>
    </div>
  );
}
