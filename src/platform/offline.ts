import { signal } from '@preact/signals';
import { url } from './urls.ts';

/** `interrupted`: a download failed, and will be tried again. */
export const offline = signal<'preparing' | 'interrupted' | 'ready' | 'unavailable'>('preparing');

/** Set while a new release waits. Nothing changes until it is called. */
export const acceptUpdate = signal<(() => void) | undefined>(undefined);

/** An installed app draws its page before it looks for a release. */
const UPDATE_DELAY_MS = 1500;
const FIRST_RETRY_MS = 3000;

/** Registers the service worker, which stores the whole app on the first visit to any page. */
export function prepareForOffline(): void {
  const { serviceWorker } = navigator;
  if (!serviceWorker) {
    offline.value = 'unavailable';
    return;
  }
  let isControlled = serviceWorker.controller !== null;
  let retryMs = FIRST_RETRY_MS;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function tryAgainLater(): void {
    if (offline.value !== 'ready') offline.value = 'interrupted';
    clearTimeout(retry);
    retry = setTimeout(look, retryMs);
    retryMs *= 2;
  }

  function follow(registration: ServiceWorkerRegistration): void {
    const { installing, waiting, active } = registration;
    if (active) offline.value = 'ready';
    if (active && waiting) acceptUpdate.value = () => location.replace(url(`update.html#${location.href}`));
    if (!installing) return;
    let isInstalled = false;
    installing.onstatechange = () => {
      if (installing.state === 'redundant' && !isInstalled) return tryAgainLater();
      isInstalled = true;
      follow(registration);
    };
  }

  async function look(): Promise<void> {
    try {
      const registration = await serviceWorker.register(url('sw.js'));
      registration.onupdatefound = () => follow(registration);
      follow(registration);
      if (registration.active) await registration.update();
    } catch (error) {
      // A fetch that fails is a TypeError. Anything else is the browser's refusal.
      if (offline.value === 'ready') return;
      if (error instanceof TypeError) tryAgainLater();
      else offline.value = 'unavailable';
    }
  }

  if (isControlled) offline.value = 'ready';
  serviceWorker.addEventListener('controllerchange', () => {
    // The old release's files are gone once a new one is accepted in another tab.
    if (isControlled) location.reload();
    isControlled = true;
  });
  setTimeout(look, isControlled ? UPDATE_DELAY_MS : 0);
  // An installed app may stay open for weeks without a page load to look for a release.
  document.addEventListener('visibilitychange', () => document.hidden || look());
  addEventListener('online', look);
}
