import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { people } from '../../platform/people.ts';
import { editPerson } from '../../platform/people-changes.ts';
import type { Person } from '../../rules/core/people.ts';
import { AddPerson } from '../people/AddPerson.tsx';
import { PersonSheet } from '../people/PersonSheet.tsx';
import { Opened } from '../ui/Opened.tsx';
import { PersonChip } from '../ui/PersonChip.tsx';

/** The roster, to add to and edit. */
export function People(): JSX.Element {
  const opened = useSignal<Person | undefined>(undefined);
  const everyone = people.value.toSorted((left, right) => left.name.localeCompare(right.name));
  const removed = everyone.filter(({ isRemoved }) => isRemoved);
  return (
    <section class="stack" aria-label="People">
      <h2>People</h2>
      <p class="muted small">One roster for all four games. Tap someone to change their name, colour or portrait.</p>
      <div class="chips">
        {everyone
          .filter(({ isRemoved }) => !isRemoved)
          .map((person) => (
            <PersonChip
              key={person.name}
              name={person.name}
              aria-haspopup="dialog"
              onClick={() => {
                opened.value = person;
              }}
            />
          ))}
      </div>
      <AddPerson />
      {removed.length > 0 && (
        <>
          <p class="muted small">Removed, with their games kept. Tap someone to bring them back.</p>
          <div class="chips">
            {removed.map(({ name }) => (
              <PersonChip
                key={name}
                name={name}
                aria-label={`Bring back ${name}`}
                onClick={() => editPerson(name, { isRemoved: false })}
              />
            ))}
          </div>
        </>
      )}
      <Opened on={opened}>{(person, close) => <PersonSheet person={person} onClose={close} />}</Opened>
    </section>
  );
}
