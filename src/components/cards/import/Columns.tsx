import type { Signal } from '@preact/signals';
import { ArrowRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CardFormat } from '../../../rules/cards/card-format.ts';
import { type Heading, type Matches, OWN } from '../../../rules/cards/matching.ts';
import { folded } from '../../../rules/core/folding.ts';
import { countBy } from '../../../rules/core/lists.ts';
import { capitalised } from '../../../rules/core/words.ts';
import { Select } from '../../ui/Select.tsx';
import styles from './Import.module.css';

interface Props {
  cardFormat: CardFormat;
  headings: readonly Heading[];
  matches: Signal<Matches>;
  /** The sheet has faults, which another match may mend. */
  isNeeded: boolean;
}

/** Each of a sheet's columns, with its first cells and what it is read as. */
export function Columns({ cardFormat, headings, matches, isNeeded }: Props): JSX.Element {
  const options = [
    { value: OWN, label: 'My own notes' },
    ...Object.keys(cardFormat.columns).map((key) => ({ value: key, label: capitalised(key) })),
  ];
  const isForeign = useMemo(() => isNeeded || headings.some(({ key, typed }) => key !== folded(typed)), []);

  /** A column that had been given the same meaning gives it up. */
  function match({ typed }: Heading, key: string): void {
    const displaced = headings
      .filter((other) => other.isChosen && other.key === key)
      .map((other) => [folded(other.typed), OWN]);
    matches.value = { ...matches.value, ...Object.fromEntries(displaced), [folded(typed)]: key };
  }

  return (
    <details class={styles.part} open={isForeign}>
      <summary>
        Columns{' '}
        <small class="muted">
          {countBy(headings, ({ isOwn }) => !isOwn)} of {headings.length} matched
        </small>
      </summary>
      <div class={styles.columns}>
        {headings.map((heading) => (
          <div key={heading.index}>
            <p>
              <b class="clipped">{heading.typed}</b>
              <small class="muted clipped">{heading.values.slice(0, 4).join(' · ').slice(0, 80) || 'empty'}</small>
            </p>
            <ArrowRight size={16} class="muted" />
            <Select
              label={`Read “${heading.typed}” as`}
              hideLabel
              options={options}
              value={heading.isOwn ? OWN : heading.key}
              onChange={(key) => match(heading, key)}
            />
          </div>
        ))}
      </div>
      <p class="muted small">What you change here is remembered for your next sheet.</p>
    </details>
  );
}
