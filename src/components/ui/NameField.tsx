import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { NAME_LIMIT } from '../../rules/core/shelf-item.ts';

/** Names something that is to be kept on the shelf. */
export function NameField({ name, placeholder }: { name: Signal<string>; placeholder: string }): JSX.Element {
  return (
    <label class="field">
      <span class="eyebrow">Name</span>
      <input
        class="input"
        placeholder={placeholder}
        maxLength={NAME_LIMIT}
        value={name.value}
        onInput={({ currentTarget }) => {
          name.value = currentTarget.value;
        }}
      />
    </label>
  );
}
