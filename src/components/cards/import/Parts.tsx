import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Heading } from '../../../rules/cards/matching.ts';
import type { Part } from '../../../rules/cards/read.ts';
import { folded } from '../../../rules/core/folding.ts';
import { Select } from '../../ui/Select.tsx';
import styles from './Import.module.css';

const MOST_PARTS = 60;

/** Takes only the rows that have some cell, such as one set of a sheet that lists several. */
export function Parts({
  headings,
  only,
}: {
  headings: readonly Heading[];
  only: Signal<readonly Part[]>;
}): JSX.Element | null {
  const by = useSignal('');
  const dividing = headings.filter(
    ({ key, values }) => key !== 'name' && values.length > 0 && values.length <= MOST_PARTS,
  );
  if (dividing.length === 0) return null;
  const valuesUnder = (heading: string): string[] => {
    const { values = [] } = dividing.find(({ typed }) => typed === heading) ?? {};
    return values.filter((value, index) => values.findIndex((other) => folded(other) === folded(value)) === index);
  };

  function toggle(value: string): void {
    const others = only.value.filter((part) => part.value !== value);
    if (others.length === only.value.length) only.value = [...others, { heading: by.value, value }];
    else if (others.length > 0) only.value = others;
  }

  return (
    <div class="stack">
      <Select
        label="Rows to take"
        options={[
          { value: '', label: 'All' },
          ...dividing.map(({ typed }) => ({ value: typed, label: `Only some, by ${typed}` })),
        ]}
        value={by.value}
        onChange={(heading) => {
          by.value = heading;
          only.value = valuesUnder(heading)
            .slice(0, 1)
            .map((value) => ({ heading, value }));
        }}
      />
      {by.value && (
        <fieldset class={`row wrap ${styles.values}`} aria-label={by.value}>
          {valuesUnder(by.value).map((value) => (
            <button
              key={value}
              type="button"
              class="button small"
              aria-pressed={only.value.some((part) => part.value === value)}
              onClick={() => toggle(value)}
            >
              <span class="clipped">{value}</span>
            </button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
