import type { ComponentChildren, JSX } from 'preact';

interface Props {
  label: ComponentChildren;
  note?: ComponentChildren;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, note, checked, onChange }: Props): JSX.Element {
  return (
    <label class="switch row">
      <span class="grow">
        {label}
        {note && <small>{note}</small>}
      </span>
      <input type="checkbox" checked={checked} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
    </label>
  );
}
