import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Mode } from '../../rules/core/contract.ts';
import type { Save } from '../../rules/core/save.ts';
import type { LinkKind } from '../../transfer/link.ts';
import { lazily } from '../ui/lazily.tsx';

const HandOver = lazily(() => import('./HandOver.tsx'));

/** For a row of `actions`. Only a digital game has a deal to challenge a friend with. */
export function ShareButtons({ mode, load }: { mode: Mode; load(kind: LinkKind): Promise<Save> }): JSX.Element {
  const kind = useSignal<LinkKind | undefined>(undefined);
  return (
    <>
      <button
        type="button"
        class="button"
        onClick={() => {
          kind.value = 'game';
        }}
      >
        Hand over
      </button>
      {mode === 'play' && (
        <button
          type="button"
          class="button"
          onClick={() => {
            kind.value = 'challenge';
          }}
        >
          Challenge a friend
        </button>
      )}
      {kind.value && (
        <HandOver
          load={load}
          kind={kind.value}
          onClose={() => {
            kind.value = undefined;
          }}
        />
      )}
    </>
  );
}
