import type { JSX } from 'preact';
import { type Output, presetOf } from '../../platform/print-settings.ts';
import { type Format, isForService, SERVICES, type ServiceId } from '../../print/core/settings.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { Select } from '../ui/Select.tsx';
import { Switch } from '../ui/Switch.tsx';
import { Bleed } from './Bleed.tsx';
import styles from './Shop.module.css';

interface Props {
  output: Output;
  hasCards: boolean;
  onChange(changes: Partial<Output>): void;
}

const FORMAT_OPTIONS: readonly { value: Format; label: string; note: string }[] = [
  { value: 'pdf', label: 'Sheets to cut', note: 'A PDF for your own printer, with cut marks.' },
  { value: 'pages', label: 'One a page', note: 'A PDF for a print service, with trim and bleed boxes.' },
  { value: 'png', label: 'PNG pictures', note: 'A zip with a picture of each face and back, for a print service.' },
  {
    value: 'tts',
    label: 'Tabletop Simulator',
    note: 'A zip of card sheets and a saved object. We have not tried it in the program.',
  },
];

const SERVICE_OPTIONS = [
  { value: undefined, label: 'My own sizes' },
  ...Object.entries(SERVICES).map(([id, { name }]) => ({ value: id as ServiceId, label: name })),
];

const DPI_OPTIONS = [150, 300, 600].map((dpi) => ({ value: dpi, label: `${dpi} dpi` }));

/** The format, and where its file is going. */
export function FormatChoice({ output, hasCards, onChange }: Props): JSX.Element {
  const { format, service, base } = output;
  const preset = presetOf(output, hasCards);
  return (
    <>
      <div class={styles.formats}>
        <Segmented
          label="Format"
          options={FORMAT_OPTIONS}
          value={format}
          note={FORMAT_OPTIONS.find(({ value }) => value === format)?.note}
          onChange={(chosen) => onChange({ format: chosen })}
        />
      </div>
      {isForService(format) && hasCards && (
        <div class="stack">
          <Select
            label="Print service"
            options={SERVICE_OPTIONS}
            value={service}
            onChange={(id) => onChange({ service: id })}
          />
          {preset && (
            <p class="muted small">
              Poker cards in full colour, with {preset.bleed} mm of bleed. We have not sent it an order, so check its
              proof.
            </p>
          )}
        </div>
      )}
      {format === 'tts' && (
        <label class="field">
          <span class="eyebrow">Folder or web address</span>
          <input
            class="input"
            placeholder="C:\Games\Cards or https://…"
            autocapitalize="off"
            spellcheck={false}
            value={base}
            onInput={({ currentTarget }) => onChange({ base: currentTarget.value })}
          />
          <span class="muted small">
            Where you will put the pictures. Other players see them only at a web address.
          </span>
        </label>
      )}
    </>
  );
}

/** For every format but sheets to cut. The children choose the card size and ink, unless a print service has. */
export function OutputSettings({
  output,
  hasCards,
  onChange,
  children,
}: Props & { children: JSX.Element }): JSX.Element {
  const { format, dpi, bleed, hasBacks } = output;
  return (
    <section class="stack loose">
      <h2>How to make it</h2>
      {!presetOf(output, hasCards) && (
        <>
          {children}
          {format !== 'pages' && (
            <Segmented
              label="Resolution"
              options={DPI_OPTIONS}
              value={dpi}
              onChange={(chosen) => onChange({ dpi: chosen })}
            />
          )}
          {isForService(format) && (
            <Bleed value={bleed} note="Services ask for about 3." onChange={(mm) => onChange({ bleed: mm })} />
          )}
        </>
      )}
      {isForService(format) && (
        <Switch label="With backs" checked={hasBacks} onChange={(isOn) => onChange({ hasBacks: isOn })} />
      )}
    </section>
  );
}
