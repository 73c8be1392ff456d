import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CARD_SIZES } from '../../print/core/kit.ts';
import { PAPERS, type PaperId, type Settings } from '../../print/core/settings.ts';
import { capitalised, signed } from '../../rules/core/words.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { Select } from '../ui/Select.tsx';
import { Bleed } from './Bleed.tsx';
import { Calibration, FLIP_OPTIONS } from './Calibration.tsx';

interface Props {
  settings: Settings;
  hasCards: boolean;
  onChange(changes: Partial<Settings>): void;
}

const PAPER_OPTIONS = Object.entries(PAPERS).map(([id, { name }]) => ({ value: id as PaperId, label: name }));

const SIZE_OPTIONS = Object.entries(CARD_SIZES).map(([id, { width, height }]) => ({
  value: id as Settings['size'],
  label: `${capitalised(id)}, ${width} × ${height} mm`,
}));

const LAYOUT_OPTIONS = [
  { value: 'fronts', label: 'Fronts only', note: 'No backs. Sleeve cards with an old card behind each.' },
  { value: 'duplex', label: 'Two-sided', note: 'Each back prints behind its front.' },
  {
    value: 'fold',
    label: 'Gutter fold',
    note: 'Fold on the dashed line, glue, then cut. Backs line up on any printer.',
  },
] as const;

const INK_OPTIONS = [
  { value: 'full', label: 'Full colour' },
  { value: 'low', label: 'Low ink' },
] as const;

const MARK_OPTIONS = [
  { value: 'corners', label: 'Corner marks' },
  { value: 'lines', label: 'Full lines' },
] as const;

/** What every format has. */
export function Looks({ settings, hasCards, onChange }: Props): JSX.Element {
  return (
    <>
      {hasCards && (
        <Select
          label="Card size"
          options={SIZE_OPTIONS}
          value={settings.size}
          onChange={(size) => onChange({ size })}
        />
      )}
      <Segmented label="Ink" options={INK_OPTIONS} value={settings.ink} onChange={(ink) => onChange({ ink })} />
    </>
  );
}

export function PrinterSettings({ settings, hasCards, onChange }: Props): JSX.Element {
  const [isCalibrating, setCalibrating] = useState(false);
  const { layout, offset } = settings;
  const bound = <Name extends keyof Settings>(
    name: Name,
  ): { value: Settings[Name]; onChange(value: Settings[Name]): void } => ({
    value: settings[name],
    onChange: (value) => onChange({ [name]: value }),
  });
  const isMoved = offset.x !== 0 || offset.y !== 0;

  return (
    <section class="stack loose">
      <h2>How to print it</h2>
      <Segmented label="Paper" options={PAPER_OPTIONS} {...bound('paper')} />
      <Looks settings={settings} hasCards={hasCards} onChange={onChange} />
      <Segmented
        label="Backs"
        options={LAYOUT_OPTIONS}
        note={LAYOUT_OPTIONS.find(({ value }) => value === layout)?.note}
        {...bound('layout')}
      />
      {layout === 'duplex' && (
        <div class="panel stack">
          <Segmented label="The printer flips on the" options={FLIP_OPTIONS} {...bound('flip')} />
          <div class="row wrap">
            <span class="grow small">
              {isMoved
                ? `Backs move ${signed(offset.x)} mm across and ${signed(offset.y)} mm down.`
                : 'Not sure, or backs off centre?'}
            </span>
            <button type="button" class="button" onClick={() => setCalibrating(true)}>
              Calibrate
            </button>
          </div>
        </div>
      )}
      <Segmented label="Cut marks" options={MARK_OPTIONS} {...bound('marks')} />
      <Bleed note="Forgives a stray cut, but fewer may fit." {...bound('bleed')} />
      {isCalibrating && <Calibration settings={settings} onChange={onChange} onClose={() => setCalibrating(false)} />}
    </section>
  );
}
