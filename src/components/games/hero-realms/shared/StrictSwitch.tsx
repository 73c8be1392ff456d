import type { JSX } from 'preact';
import { Switch } from '../../../ui/Switch.tsx';

export function StrictSwitch(props: { checked: boolean; onChange(checked: boolean): void }): JSX.Element {
  return (
    <Switch
      label="Full bookkeeping"
      note="A turn lasts until End turn, and only its legal victims are offered."
      {...props}
    />
  );
}
