import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { url } from '../../../platform/urls.ts';
import { Ask } from '../../rules/Ask.tsx';
import { situationOf } from '../../rules/situation.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { isMenuOpen, useSession } from '../context.ts';
import { GameOptions } from './GameOptions.tsx';
import { Log } from './Log.tsx';

const TABS = [
  { value: 'log', label: 'Log' },
  { value: 'rules', label: 'Ask' },
  { value: 'game', label: 'Game' },
] as const;

/** Everything about a game that is not on its screen. */
export default function Menu(): JSX.Element {
  const session = useSession();
  const { game } = session;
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
      {tab.value === 'rules' && (
        <>
          <Ask game={game} situation={situationOf(session)} />
          <a class="button" href={url(`${game}/rules/`)}>
            Read all the rules
          </a>
        </>
      )}
      {tab.value === 'game' && <GameOptions />}
    </Sheet>
  );
}
