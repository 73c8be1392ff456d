import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { saveUrl } from '../../platform/urls.ts';
import { Refusal } from '../../rules/core/refusal.ts';

export function explain(error: unknown): string {
  return error instanceof Refusal ? `${error.message} Nothing has changed.` : 'Storage is full or blocked.';
}

/** Opens the game that the address carries after its `#`. */
export function IncomingLink(): JSX.Element | null {
  const refusal = useSignal('');
  useEffect(() => {
    async function open(): Promise<void> {
      if (location.hash.length <= 1) return;
      try {
        const { openLink } = await import('../../platform/restore.ts');
        location.replace(saveUrl(await openLink(location.hash.slice(1))));
      } catch (error) {
        refusal.value = explain(error);
        history.replaceState(null, '', location.pathname);
        scrollTo(0, 0);
      }
    }
    void open();
    addEventListener('hashchange', open);
    return () => removeEventListener('hashchange', open);
  }, []);
  return refusal.value ? (
    <p class="panel notice" role="alert">
      <b>That link cannot be opened.</b> {refusal}
    </p>
  ) : null;
}
