import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { enrol, personCalled } from '../../platform/people.ts';
import { isNobody } from '../../rules/core/people.ts';
import { NAME_LIMIT } from '../../rules/core/shelf-item.ts';
import styles from './People.module.css';

/** Puts a name on the roster. One that is there already, in any case, is that person. */
export function AddPerson({ onAdd }: { onAdd?(name: string): void }): JSX.Element {
  const typed = useSignal('');

  function add(event: Event): void {
    event.preventDefault();
    enrol([typed.value], Date.now());
    const person = personCalled(typed.value);
    typed.value = '';
    if (person) onAdd?.(person.name);
  }

  return (
    <form class={`${styles.add} row wrap`} onSubmit={add}>
      <input
        class="input"
        aria-label="Someone new"
        placeholder="Someone new"
        maxLength={NAME_LIMIT}
        autoComplete="off"
        autoCapitalize="words"
        value={typed.value}
        onInput={({ currentTarget }) => {
          typed.value = currentTarget.value;
        }}
      />
      <button type="submit" class="button" disabled={isNobody(typed.value)}>
        Add
      </button>
    </form>
  );
}
