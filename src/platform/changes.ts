import { signal } from '@preact/signals';

/** Goes up whenever what is stored may differ from what this page last read. */
export const changes = signal(0);

const channel = new BroadcastChannel('tableside.changes');
const note = (): void => {
  changes.value++;
};

channel.addEventListener('message', note);
// Games are saved too often to announce, so a page reads them again when it comes back into sight.
globalThis.document?.addEventListener('visibilitychange', () => document.hidden || note());
globalThis.addEventListener?.('pageshow', ({ persisted }) => persisted && note());

/** Tells this page and every other tab. */
export function announceChange(): void {
  note();
  channel.postMessage(null);
}
