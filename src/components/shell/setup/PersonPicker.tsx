import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { people } from '../../../platform/people.ts';
import { AddPerson } from '../../people/AddPerson.tsx';
import { PersonSheet } from '../../people/PersonSheet.tsx';
import { PersonChip } from '../../ui/PersonChip.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import type { Sitting } from './SeatRow.tsx';

interface Props {
  seat: string;
  sitting: Sitting;
  onClose(): void;
}

/** The whole roster, for one seat. */
export default function PersonPicker({ seat, sitting: { person, onPick }, onClose }: Props): JSX.Element {
  const isEditing = useSignal(false);
  if (person && isEditing.value) return <PersonSheet person={person} onClose={onClose} />;
  const names = people.value.flatMap(({ name, isRemoved }) => (isRemoved ? [] : name));

  function pick(name: string): void {
    onPick(name);
    onClose();
  }

  return (
    <Sheet
      title={`Who is ${seat}?`}
      onClose={onClose}
      actions={
        person && (
          <button
            type="button"
            class="button"
            onClick={() => {
              isEditing.value = true;
            }}
          >
            <span class="clipped">Edit {person.name}</span>
          </button>
        )
      }
    >
      <div class="chips">
        {[...names.sort((left, right) => left.localeCompare(right)), ''].map((name) => (
          <PersonChip key={name} name={name} aria-pressed={name === (person?.name ?? '')} onClick={() => pick(name)} />
        ))}
      </div>
      <AddPerson onAdd={pick} />
    </Sheet>
  );
}
