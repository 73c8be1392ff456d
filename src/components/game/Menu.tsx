import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Segmented } from '../controls/Segmented.tsx';
import { Sheet } from '../controls/Sheet.tsx';
import { isMenuOpen } from './context.ts';
import { GameOptions } from './GameOptions.tsx';
import { Log } from './Log.tsx';

const TABS = [
  { value: 'log', label: 'Log' },
  { value: 'game', label: 'Game' },
] as const;

/** Everything about a game that is not on its screen. */
export default function Menu(): JSX.Element {
  const tab = useSignal<(typeof TABS)[number]['value']>('log');
  return (
    <Sheet
      title="Menu"
      tall
      onClose={() => {
        isMenuOpen.value = false;
      }}
    >
      <Segmented
        label="Show"
        hideLabel
        options={TABS}
        value={tab.value}
        onChange={(value) => {
          tab.value = value;
        }}
      />
      {tab.value === 'log' && <Log />}
      {tab.value === 'game' && <GameOptions />}
    </Sheet>
  );
}
