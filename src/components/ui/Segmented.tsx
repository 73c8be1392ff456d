import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

export interface Option<Value> {
  readonly value: Value;
  readonly label: ComponentChildren;
  readonly disabled?: boolean;
}

interface Props<Value> {
  label: string;
  /** The label is for screen readers only. */
  hideLabel?: boolean;
  options: readonly Option<Value>[];
  value: Value;
  onChange(value: Value): void;
  /** A line under the options, such as what the chosen one means. */
  note?: ComponentChildren;
}

/** One choice from a few, all in sight. */
export function Segmented<Value>({ label, hideLabel, options, value, onChange, note }: Props<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? 'unseen' : 'eyebrow'}>{label}</legend>
      <div class="segments">
        {options.map((option) => (
          <label class="button" key={String(option.value)}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {note && <p class="muted small">{note}</p>}
    </fieldset>
  );
}
