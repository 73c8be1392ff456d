import type { JSX } from 'preact';
import { people } from '../../../platform/people.ts';
import { unique } from '../../../rules/core/lists.ts';
import { MOST_WAITING, type Series } from '../../../rules/core/save.ts';
import { AddPerson } from '../../people/AddPerson.tsx';
import { PersonChip } from '../../ui/PersonChip.tsx';
import { Portrait } from '../../ui/Portrait.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import styles from './Ending.module.css';
import type { SeriesProps } from './SeriesPanel.tsx';

type Terms = 'open' | 'stay' | number;

const LENGTHS = [3, 5, 7].map((value) => ({ value, label: `Best of ${value}` }));

interface Props extends SeriesProps {
  onChange(series: Series): void;
  onClose(): void;
}

export default function SeriesSheet({ series, tallies, seated, canStayOn, onChange, onClose }: Props): JSX.Element {
  const { id, bestOf, waiting } = series;
  const known = people.value.flatMap(({ name, isRemoved }) => (isRemoved ? [] : name));
  const bystanders = unique([...known, ...(waiting ?? [])]).filter((name) => !seated.includes(name));

  function choose(terms: Terms): void {
    onChange({ id, ...(terms === 'stay' && { waiting: [] }), ...(typeof terms === 'number' && { bestOf: terms }) });
  }

  function queue(names: readonly string[]): void {
    onChange({ id, waiting: unique(names.filter((name) => !seated.includes(name))).slice(0, MOST_WAITING) });
  }

  return (
    <Sheet
      title="Series"
      onClose={onClose}
      actions={
        <button type="button" class="button primary" onClick={onClose}>
          Done
        </button>
      }
    >
      <ol class={`${styles.tallies} plain-list stack`} aria-label="Wins so far">
        {tallies.map(({ name, members, wins }) => (
          <li key={name} class="row">
            {members.map((member) => (
              <Portrait key={member} name={member} />
            ))}
            <span class="grow clipped">{name}</span> <span class="figure">{wins}</span>
          </li>
        ))}
      </ol>
      <Segmented<Terms>
        label="Played as"
        options={[
          ...LENGTHS,
          { value: 'open', label: 'Open-ended' },
          ...(canStayOn ? [{ value: 'stay' as const, label: 'Winner stays on' }] : []),
        ]}
        value={waiting ? 'stay' : (bestOf ?? 'open')}
        onChange={choose}
      />
      {waiting && (
        <fieldset class="field">
          <legend class="eyebrow">Who is waiting, in order</legend>
          <div class="chips">
            {bystanders.map((name) => {
              const place = waiting.indexOf(name);
              return (
                <PersonChip
                  key={name}
                  name={name}
                  aria-pressed={place >= 0}
                  onClick={() => queue(place >= 0 ? waiting.toSpliced(place, 1) : [...waiting, name])}
                >
                  {place >= 0 && <span class="figure">{place + 1}</span>}
                </PersonChip>
              );
            })}
          </div>
          <AddPerson onAdd={(name) => queue([...waiting, name])} />
        </fieldset>
      )}
    </Sheet>
  );
}
