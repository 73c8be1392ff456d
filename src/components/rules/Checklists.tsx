import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { at, countBy, maxBy, unique } from '../../rules/core/lists.ts';
import { Segmented } from '../ui/Segmented.tsx';
import type { Checklist } from './guide.ts';
import styles from './Rules.module.css';

/** The set-up steps for the chosen format and player count. Each row offers what the rows above it allow. */
export function Checklists({ checklists }: { checklists: readonly Checklist[] }): JSX.Element {
  const chosen = useSignal(at(checklists, 0));
  const { choices, steps } = chosen.value;
  const rows = Object.keys(choices);

  return (
    <div class="stack loose">
      {rows.map((row, depth) => {
        const allowed = checklists.filter((each) =>
          rows.slice(0, depth).every((above) => each.choices[above] === choices[above]),
        );
        const options = unique(allowed.flatMap((each) => each.choices[row] ?? [])).map((value) => ({
          value,
          label: value,
        }));
        function choose(value: string | undefined): void {
          const fitting = allowed.filter((each) => each.choices[row] === value);
          chosen.value = maxBy(fitting, (each) => countBy(rows, (other) => each.choices[other] === choices[other]));
        }
        return <Segmented key={row} label={row} options={options} value={choices[row]} onChange={choose} />;
      })}
      <ol class={`${styles.checklist} panel plain-list`}>
        {steps.map((step) => (
          <li key={step}>
            <label class="row">
              <input type="checkbox" />
              <span class="grow">{step}</span>
            </label>
          </li>
        ))}
      </ol>
    </div>
  );
}
