import type { JSX } from 'preact';
import { isEqual } from '../../../../rules/core/json.ts';
import { at } from '../../../../rules/core/lists.ts';
import type { TableMove } from '../../../../rules/tenefyr/table/state.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { titleOf } from '../shared/parts.tsx';
import type { TableSession } from '../shared/sessions.ts';
import { LayoutPicture } from './LayoutPicture.tsx';

/** Brings the helper into line with the table. */
export default function Corrections({ session, onClose }: { session: TableSession; onClose(): void }): JSX.Element {
  const { view, offers } = session;
  const { strength, steps, names, first, beaten } = view;

  function stepper(label: string, value: number, moveTo: (amount: number) => TableMove): JSX.Element {
    const reach = (amount: number): number => (offers.some((move) => isEqual(move, moveTo(amount))) ? amount : value);
    return (
      <Stepper
        key={label}
        label={label}
        value={value}
        min={reach(value - 1)}
        max={reach(value + 1)}
        onChange={(amount) => session.play(moveTo(amount))}
      />
    );
  }

  return (
    <Sheet title="Set-up" onClose={onClose}>
      <div class="stack">
        {offers.some(({ type }) => type === 'strength') &&
          stepper('This enemy’s strength', strength, (amount) => ({ type: 'strength', amount }))}
        {stepper('Steps to the skull', steps, (amount) => ({ type: 'set-steps', amount }))}
      </div>
      <Segmented
        label="First player"
        options={offers.flatMap((move) =>
          move.type === 'set-first' ? { value: move.seat, label: at(names, move.seat) } : [],
        )}
        value={first}
        onChange={(seat) => session.play({ type: 'set-first', seat })}
      />
      <div class="stack">
        <h3 class="eyebrow">Enemies beaten</h3>
        <LayoutPicture />
        {beaten.map((count, site) => stepper(titleOf(site), count, (amount) => ({ type: 'set-beaten', site, amount })))}
      </div>
    </Sheet>
  );
}
