import { signal } from '@preact/signals';
import { url } from './urls.ts';

export const offline = signal<'preparing' | 'ready' | 'unavailable'>('preparing');

/** Set while a new release waits. Nothing changes until it is called. */
export const acceptUpdate = signal<(() => void) | undefined>(undefined);

/** An installed app draws its page before it looks for a release. */
const UPDATE_DELAY_MS = 1500;

/** Registers the service worker, which stores the whole app on the first visit to any page. */
export async function prepareForOffline(): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    let isControlled = serviceWorker.controller !== null;
    if (isControlled) offline.value = 'ready';
    serviceWorker.addEventListener('controllerchange', () => {
      // The old release's files are gone once a new one is accepted, in this tab or another.
      if (isControlled) location.reload();
      isControlled = true;
    });

    if (isControlled) await new Promise((resolve) => setTimeout(resolve, UPDATE_DELAY_MS));
    const { Workbox } = await import('workbox-window');
    const workbox = new Workbox(url('sw.js'));
    workbox.addEventListener('waiting', () => {
      acceptUpdate.value = () => workbox.messageSkipWaiting();
    });
    await workbox.register({ immediate: true });
    await serviceWorker.ready;
    offline.value = 'ready';
    // An installed app may stay open for weeks without a page load to look for a release.
    document.addEventListener('visibilitychange', () => document.hidden || workbox.update().catch(() => undefined));
  } catch {
    if (offline.value !== 'ready') offline.value = 'unavailable';
  }
}
