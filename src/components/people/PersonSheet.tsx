import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { people } from '../../platform/people.ts';
import { editPerson, renamePerson } from '../../platform/people-changes.ts';
import { COLOURS, isNobody, isSameName, type Person, PORTRAITS, personNamed, tidied } from '../../rules/core/people.ts';
import { capitalised } from '../../rules/core/words.ts';
import { NameField } from '../ui/NameField.tsx';
import { Portrait } from '../ui/Portrait.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import styles from './People.module.css';

interface Props {
  /** They need not be on the roster yet. */
  person: Person;
  onClose(): void;
}

/** A person's name, colour and portrait. However it is closed, what was entered stands. */
export function PersonSheet({ person: opened, onClose }: Props): JSX.Element {
  const person = personNamed(people.value, opened.name) ?? opened;
  const { name, colour, portrait } = person;
  const typed = useSignal(name);
  const wanted = tidied(typed.value);
  const namesake = isSameName(wanted, name) ? undefined : personNamed(people.value, wanted);

  function rename(): void {
    if (wanted !== name && !isNobody(wanted)) renamePerson(name, wanted);
    onClose();
  }

  function remove(): void {
    editPerson(name, { isRemoved: true });
    onClose();
  }

  return (
    <Sheet
      title={name}
      onClose={namesake ? onClose : rename}
      actions={
        <>
          <button type="button" class="button danger" onClick={remove}>
            Remove
          </button>
          <button type="button" class="button primary" disabled={isNobody(wanted)} onClick={rename}>
            {namesake ? 'Make them one' : 'Done'}
          </button>
        </>
      }
    >
      <div class="row">
        <span class={styles.face}>
          <Portrait name={name} person={person} />
        </span>
        <div class="grow">
          <NameField name={typed} placeholder={name} />
        </div>
      </div>
      {namesake && (
        <p class="warning small" role="alert">
          There is a {namesake.name} already. If they are one person, all of {name}’s games become {namesake.name}’s,
          for good.
        </p>
      )}
      {wanted && isNobody(wanted) && (
        <p class="warning small" role="alert">
          “{wanted}” is what a seat with no person is called.
        </p>
      )}
      <Looks
        label="Colour"
        choices={COLOURS}
        chosen={colour}
        lookOf={(each) => ({ colour: each, portrait })}
        onChoose={(look) => editPerson(name, look)}
      />
      <Looks
        label="Portrait"
        choices={PORTRAITS}
        chosen={portrait}
        lookOf={(each) => ({ colour, portrait: each })}
        onChoose={(look) => editPerson(name, look)}
      />
    </Sheet>
  );
}

type Look = Pick<Person, 'colour' | 'portrait'>;

interface LooksProps<Choice> {
  label: string;
  choices: readonly Choice[];
  chosen: Choice;
  lookOf(choice: Choice): Look;
  onChoose(look: Look): void;
}

function Looks<Choice extends string>({ label, choices, chosen, lookOf, onChoose }: LooksProps<Choice>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="field">
      <legend class="eyebrow">{label}</legend>
      <div class={styles.looks}>
        {choices.map((choice) => (
          <label key={choice}>
            <Portrait name="" person={lookOf(choice)} />
            <input
              type="radio"
              name={group}
              aria-label={capitalised(choice.replace(/-(head|face)$/, '').replaceAll('-', ' '))}
              checked={choice === chosen}
              onChange={() => onChoose(lookOf(choice))}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
