import type { JSX } from 'preact';
import { people } from '../../../platform/people.ts';
import { Portrait } from '../../ui/Portrait.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import type { Sitting } from './SeatRow.tsx';

interface Props {
  seat: string;
  sitting: Sitting;
  onClose(): void;
}

export default function PersonPicker({ seat, sitting, onClose }: Props): JSX.Element {
  function pick(name: string): void {
    sitting.onPick(name);
    onClose();
  }
  return (
    <Sheet title={`Who is ${seat}?`} onClose={onClose}>
      <div class="chips">
        {[...people.value.map(({ name }) => name), ''].map((name) => (
          <button key={name} type="button" class="button" onClick={() => pick(name)}>
            <Portrait name={name} /> {name || 'Nobody'}
          </button>
        ))}
      </div>
    </Sheet>
  );
}
