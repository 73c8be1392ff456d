import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { at } from '../../rules/core/lists.ts';

interface Props<Value> {
  label: string;
  hideLabel?: boolean;
  options: readonly { readonly value: Value; readonly label: string; readonly disabled?: boolean }[];
  value: Value;
  onChange(value: Value): void;
}

/** One choice from many. */
export function Select<Value>({ label, hideLabel, options, value, onChange }: Props<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? 'unseen' : 'eyebrow'}>
        {label}
      </label>
      <select
        id={id}
        class="input"
        value={String(value)}
        onChange={({ currentTarget }) => onChange(at(options, currentTarget.selectedIndex).value)}
      >
        {options.map((option) => (
          <option key={String(option.value)} value={String(option.value)} disabled={option.disabled}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
