import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { READINGS } from '../../print/core/calibration.ts';
import type { Settings } from '../../print/core/settings.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { MakeFile } from './MakeFile.tsx';
import styles from './Shop.module.css';

interface Props {
  settings: Settings;
  onChange(changes: Partial<Settings>): void;
  onClose(): void;
}

export const FLIP_OPTIONS = [
  { value: 'long', label: 'Long edge' },
  { value: 'short', label: 'Short edge' },
] as const;

const LETTERS = READINGS.map(({ letter, offset }) => ({ value: offset, label: letter }));
const NUMBERS = READINGS.map(({ number, offset }) => ({ value: offset, label: number }));

export function Calibration({ settings: { paper, flip, offset }, onChange, onClose }: Props): JSX.Element {
  const job = useMemo(() => ({ kind: 'calibration', paper }) as const, [paper]);
  const done = (
    <button type="button" class="button primary" onClick={onClose}>
      Done
    </button>
  );
  return (
    <Sheet title="Line up the backs" onClose={onClose} actions={done}>
      <p>
        Print one test sheet two-sided, hold it to the light, and tap what you see. This device remembers it for every
        game.
      </p>
      <MakeFile job={job} name="calibration.pdf" label="Make the test sheet" />
      <Segmented
        label="The dot is behind"
        options={FLIP_OPTIONS}
        value={flip}
        onChange={(edge) => onChange({ flip: edge })}
      />
      <div class={`stack loose ${styles.readings}`}>
        <Segmented
          label="The letter whose lines meet"
          options={LETTERS}
          value={offset.x}
          onChange={(x) => onChange({ offset: { ...offset, x } })}
        />
        <Segmented
          label="The number whose lines meet"
          options={NUMBERS}
          value={offset.y}
          onChange={(y) => onChange({ offset: { ...offset, y } })}
        />
      </div>
    </Sheet>
  );
}
