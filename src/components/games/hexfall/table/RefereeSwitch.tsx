import type { JSX } from 'preact';
import { Switch } from '../../../ui/Switch.tsx';
import { wantsReferee } from './refereeing.ts';

export function RefereeSwitch({ isOn = wantsReferee.value, onOff }: { isOn?: boolean; onOff?(): void }): JSX.Element {
  return (
    <Switch
      label="Referee the heroes’ turns"
      note="Counts steps and actions, and gives odds and hints. Off, you enter only how things ended."
      checked={isOn}
      onChange={(isWanted) => {
        wantsReferee.value = isWanted;
        if (!isWanted) onOff?.();
      }}
    />
  );
}
