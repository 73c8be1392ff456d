import type { JSX } from 'preact';
import { MAX_STEPS } from '../../../../rules/tenefyr/engine/expedition.ts';
import { mostBeaten } from '../../../../rules/tenefyr/table/corrections.ts';
import { type Correction, MAX_AMOUNT } from '../../../../rules/tenefyr/table/state.ts';
import { CorrectionSheet, type Figures, useFigures } from '../../../shell/CorrectionSheet.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { titleOf } from '../shared/parts.tsx';
import type { TableSession } from '../shared/sessions.ts';
import { LayoutPicture } from './LayoutPicture.tsx';

/** Brings the helper into line with the table. */
export default function Corrections({ session, onClose }: { session: TableSession; onClose(): void }): JSX.Element {
  const { view } = session;
  const { step, strength, steps, names, first, beaten, loot } = view;
  const now: Figures = {
    ...(step === 'hands' && { strength }),
    steps,
    first,
    ...Object.fromEntries(beaten.map((count, site) => [`beaten ${site}`, count])),
    ...Object.fromEntries(loot.map((count, seat) => [`loot ${seat}`, count])),
  };
  const figures = useFigures('correction', now);

  function correctionOf(changed: Figures): Correction {
    const counts = (name: string, all: readonly number[]): [number, number][] =>
      [...all.keys()].flatMap((index) => {
        const count = changed[`${name} ${index}`];
        return count === undefined ? [] : [[index, count]];
      });
    return {
      strength: changed.strength,
      steps: changed.steps,
      first: changed.first,
      beaten: counts('beaten', beaten).map(([site, count]) => ({ site, count })),
      loot: counts('loot', loot).map(([seat, count]) => ({ seat, count })),
    };
  }

  return (
    <CorrectionSheet
      title="Correct"
      figures={figures}
      onClose={onClose}
      onDone={(changed) => session.play({ type: 'correct', ...correctionOf(changed) })}
    >
      <div class="stack">
        {step === 'hands' && (
          <Stepper label="This enemy’s strength" min={0} max={MAX_AMOUNT} {...figures.field('strength')} />
        )}
        <Stepper label="Steps to the skull" min={0} max={MAX_STEPS} {...figures.field('steps')} />
      </div>
      <Segmented
        label="First player"
        options={names.map((label, value) => ({ value, label }))}
        {...figures.field('first')}
      />
      <div class="stack">
        <h3 class="eyebrow">Loot</h3>
        {names.map((name, seat) => (
          <Stepper key={seat} label={`${name}’s loot`} min={0} max={MAX_AMOUNT} {...figures.field(`loot ${seat}`)}>
            {name}
          </Stepper>
        ))}
      </div>
      <div class="stack">
        <h3 class="eyebrow">Enemies beaten</h3>
        <LayoutPicture />
        {beaten.map((_, site) => (
          <Stepper
            key={site}
            label={titleOf(site)}
            min={0}
            max={mostBeaten(view, site)}
            {...figures.field(`beaten ${site}`)}
          />
        ))}
      </div>
    </CorrectionSheet>
  );
}
