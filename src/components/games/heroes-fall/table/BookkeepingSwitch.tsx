import type { JSX } from 'preact';
import { Switch } from '../../../ui/Switch.tsx';

interface Props {
  isQuick: boolean;
  /** Some party is made of named heroes, which a quick table does not follow. */
  hasHeroes?: boolean;
  onChange(isQuick: boolean): void;
}

export function BookkeepingSwitch({ isQuick, hasHeroes, onChange }: Props): JSX.Element {
  return (
    <Switch
      label="Full bookkeeping"
      note={
        hasHeroes
          ? 'Turn it off to keep totals alone, without the heroes’ names.'
          : 'Enter every total at the start, and what each level adds.'
      }
      checked={!isQuick}
      onChange={(isFull) => onChange(!isFull)}
    />
  );
}
