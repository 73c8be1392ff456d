import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

/** Every file of the build, filled in by scripts/offline.ts. */
declare const PRECACHE: PrecacheEntry[];
declare const self: EventTarget & { skipWaiting(): Promise<void> };

precacheAndRoute(PRECACHE, {
  ignoreURLParametersMatching: [/./],
  // A route typed without its trailing slash is still that route, never the home page.
  urlManipulation: ({ url }) => [new URL(`${url.pathname}/index.html`, url)],
});
cleanupOutdatedCaches();
clientsClaim();

self.addEventListener('message', (event) => {
  if ((event as MessageEvent).data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
