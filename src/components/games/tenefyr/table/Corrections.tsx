import type { JSX } from 'preact';
import { at, range } from '../../../../rules/core/lists.ts';
import { BOSS, ENEMIES, MAX_STEPS } from '../../../../rules/tenefyr/engine/expedition.ts';
import { MAX_AMOUNT } from '../../../../rules/tenefyr/table/table.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { titleOf } from '../shared/parts.tsx';
import type { TableSession } from '../shared/sessions.ts';
import { LayoutPicture } from './LayoutPicture.tsx';

/** Brings the helper into line with the table. */
export default function Corrections({ session, onClose }: { session: TableSession; onClose(): void }): JSX.Element {
  const { state, machine } = session;
  const { step, strength, steps, names, first, beaten } = state;
  const mostBeaten = (site: number): number =>
    machine.accepts?.(state, { type: 'set-beaten', site, amount: ENEMIES }) ? ENEMIES : ENEMIES - 1;
  return (
    <Sheet title="Set-up" onClose={onClose}>
      <div class="stack">
        {step === 'hands' && (
          <Stepper
            label="This enemy’s strength"
            value={strength}
            min={0}
            max={MAX_AMOUNT}
            onChange={(amount) => session.play({ type: 'strength', amount })}
          />
        )}
        <Stepper
          label="Steps to the skull"
          value={steps}
          min={0}
          max={MAX_STEPS}
          onChange={(amount) => session.play({ type: 'set-steps', amount })}
        />
      </div>
      <Segmented
        label="First player"
        options={names.map((label, value) => ({ value, label }))}
        value={first}
        onChange={(seat) => session.play({ type: 'set-first', seat })}
      />
      <div class="stack">
        <h3 class="eyebrow">Enemies beaten</h3>
        <LayoutPicture />
        {range(BOSS + 1).map((site) => (
          <Stepper
            key={site}
            label={titleOf(site)}
            value={at(beaten, site)}
            min={0}
            max={mostBeaten(site)}
            onChange={(amount) => session.play({ type: 'set-beaten', site, amount })}
          />
        ))}
      </div>
    </Sheet>
  );
}
