import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { capitalised } from '../../rules/core/words.ts';

interface Props {
  /** For the select, or for the text field once a word of one's own is being typed. */
  attributes: { readonly id: string; readonly class: string };
  choices: readonly string[];
  value: string;
  mayBeBlank: boolean;
  onChange(value: string): void;
}

const ANOTHER = '\n';

/** One of some words, or another that is typed. */
export function OpenChoice({ attributes, choices, value, mayBeBlank, onChange }: Props): JSX.Element {
  const isTyping = useSignal(false);
  if (isTyping.value) {
    return (
      <input
        {...attributes}
        ref={(input) => void (input && !value && input.focus())}
        value={value}
        autocomplete="off"
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onBlur={() => {
          isTyping.value = false;
        }}
      />
    );
  }
  const offered = new Set([...(mayBeBlank ? [''] : []), ...choices, value]);
  return (
    <select
      {...attributes}
      value={value}
      onInput={({ currentTarget }) => {
        isTyping.value = currentTarget.value === ANOTHER;
        onChange(currentTarget.value.trim());
      }}
    >
      {[...offered].map((choice) => (
        <option key={choice} value={choice}>
          {capitalised(choice) || 'None'}
        </option>
      ))}
      <option value={ANOTHER}>One of my own…</option>
    </select>
  );
}
