import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { range } from '../../../../rules/core/lists.ts';
import { encounterSize, LIMITS } from '../../../../rules/heroes-fall/cards/cards.ts';
import { Segmented } from '../../../ui/Segmented.tsx';

const COUNTS = range(LIMITS.players).map((index) => ({ value: index + 1, label: index === 0 ? 'Solo' : index + 1 }));

export function PlayerCount({ count }: { count: Signal<number> }): JSX.Element {
  const size = `Encounters of ${encounterSize(count.value)} cards`;
  return (
    <Segmented
      label="Players"
      options={COUNTS}
      value={count.value}
      onChange={(value) => {
        count.value = value;
      }}
      note={
        count.value === 1
          ? 'Win in as few encounters as you can.'
          : `${size}${count.value > 2 ? ', and a head start in levels' : ''}.`
      }
    />
  );
}
