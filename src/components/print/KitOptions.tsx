import type { JSX } from 'preact';
import { choicesFor } from '../../print/core/choices.ts';
import type { Choices, KitOption } from '../../print/core/kit.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { Select } from '../ui/Select.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import { Switch } from '../ui/Switch.tsx';

interface Props {
  options: readonly KitOption[];
  chosen: Choices;
  onChange(choices: Choices): void;
}

const MOST_SEGMENTS = 4;
/** A range longer than this is stepped through in fives. */
const MOST_STEPS = 20;

/** A control for each of a game's own options. */
export function KitOptions({ options, chosen, onChange }: Props): JSX.Element {
  const choices = choicesFor(options, chosen);
  const control = (option: KitOption): JSX.Element => {
    const { name, label } = option;
    const value = choices[name];
    const shared = { label, onChange: (next: Choices[string]) => onChange({ ...choices, [name]: next }) };
    switch (option.kind) {
      case 'switch':
        return <Switch key={name} {...shared} checked={value === true} />;
      case 'number': {
        const { min, max } = option;
        return (
          <Stepper
            key={name}
            {...shared}
            value={Number(value)}
            min={min}
            max={max}
            step={max - min > MOST_STEPS ? 5 : 1}
          />
        );
      }
      case 'choice': {
        const Choice = option.choices.length > MOST_SEGMENTS ? Select : Segmented;
        return <Choice key={name} {...shared} options={option.choices} value={String(value)} />;
      }
    }
  };
  return <>{options.map(control)}</>;
}
