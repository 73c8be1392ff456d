import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { colourCalled } from '../../print/core/designed.ts';
import { valueIn } from '../../rules/cards/card-format.ts';
import type { Column } from '../../rules/cards/columns.ts';
import { capitalised } from '../../rules/core/words.ts';
import { Switch } from '../ui/Switch.tsx';
import styles from './Editor.module.css';
import { IconPicker } from './IconPicker.tsx';
import { NotationHelp } from './NotationHelp.tsx';
import { OpenChoice } from './OpenChoice.tsx';
import type { Workshop } from './workshop.ts';

interface Props {
  workshop: Workshop;
  icons: readonly string[];
  heading: string;
  column: Column;
  cell: string;
  /** What the cell should hold, if it is wrong. */
  expected?: string;
  /** Why it keeps the card from being played. */
  reason?: string;
  onChange(cell: string): void;
}

/** One cell of the card editor. */
export function Field({ workshop, icons, heading, column, cell, expected, reason, onChange }: Props): JSX.Element {
  const id = useId();
  const { control, help, needed } = column;
  const { cardFormat } = workshop;
  const label = capitalised(column.heading ?? heading);
  if (control.kind === 'icon')
    return <IconPicker game={workshop.game} label={label} icons={icons} value={cell} onChange={onChange} />;
  if (control.kind === 'switch') {
    return (
      <Switch label={label} note={help} checked={cell === 'yes'} onChange={(isOn) => onChange(isOn ? 'yes' : 'no')} />
    );
  }

  const attributes = {
    id,
    class: 'input',
    'aria-invalid': expected !== undefined,
    'aria-describedby': `${id}-note`,
  };
  const common = {
    ...attributes,
    value: cell,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onChange(currentTarget.value),
  };

  return (
    <div class={`field ${control.kind === 'number' || control.kind === 'choice' ? styles.narrow : ''}`}>
      <label for={id} class="eyebrow">
        {label}
      </label>
      {control.kind === 'line' && <input {...common} autocomplete="off" />}
      {control.kind === 'number' && <input {...common} autocomplete="off" inputMode="numeric" />}
      {control.kind === 'notation' && (
        <input {...common} autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck={false} />
      )}
      {control.kind === 'paragraph' && <textarea {...common} rows={3} />}
      {control.kind === 'colour' && (
        <div class="row">
          <input {...common} autocomplete="off" autocapitalize="none" />
          <input
            type="color"
            class={`input ${styles.swatch}`}
            aria-label="Pick a colour"
            value={colourCalled(expected ? '' : cell)}
            onInput={common.onInput}
          />
        </div>
      )}
      {control.kind === 'choice' && control.isOpen && (
        <OpenChoice
          attributes={attributes}
          choices={[
            ...control.choices,
            ...workshop.rows.value.flatMap((row) => String(valueIn(row, heading) ?? '') || []),
          ].filter((choice) => !cardFormat.settings?.includes(choice))}
          value={cell}
          mayBeBlank={!needed}
          onChange={onChange}
        />
      )}
      {control.kind === 'choice' && !control.isOpen && (
        <select {...common}>
          {!needed && <option value="">None</option>}
          {control.choices.map((choice) => (
            <option key={choice} value={choice}>
              {capitalised(choice)}
            </option>
          ))}
        </select>
      )}
      <p id={`${id}-note`} class={`${styles.note} ${expected ? 'error' : reason ? 'warning' : 'muted'}`}>
        {expected ? `Expected ${expected}.` : reason ? `It will only print: ${reason}.` : help}
      </p>
      {control.kind === 'notation' && (
        <NotationHelp
          manual={control.manual}
          summary={`How to write “${heading}”`}
          onPick={(example) =>
            onChange(cell.trim() && control.manual.joiner ? cell.trim() + control.manual.joiner + example : example)
          }
        />
      )}
    </div>
  );
}
