import type { JSX } from 'preact';
import { MAX_BLEED } from '../../print/core/settings.ts';
import { Stepper } from '../ui/Stepper.tsx';

interface Props {
  value: number;
  note: string;
  onChange(mm: number): void;
}

const STEP = 0.5;

/** In half millimetres, and then an eighth of an inch. */
export function Bleed({ value, note, onChange }: Props): JSX.Element {
  const step = (mm: number): void => onChange(Math.min(MAX_BLEED, Math.ceil(mm / STEP) * STEP));
  return (
    <Stepper label="Bleed in mm" min={0} max={MAX_BLEED} step={STEP} value={value} onChange={step}>
      Bleed in mm
      <br />
      <span class="muted small">{note}</span>
    </Stepper>
  );
}
