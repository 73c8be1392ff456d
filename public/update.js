// Chromium leaves a new service worker waiting for minutes if a page fetches anything just as it takes over.
// So a release is accepted from this page, which fetches nothing more, and the address after # is then opened again.
const LONGEST_WAIT_MS = 5000;

const wanted = new URL(location.hash.slice(1) || './', location.href);
const goBack = () => location.replace(wanted.origin === location.origin ? wanted : './');

navigator.serviceWorker.addEventListener('controllerchange', goBack);
const { waiting } = await navigator.serviceWorker.ready;
waiting?.postMessage({ type: 'SKIP_WAITING' });
setTimeout(goBack, waiting ? LONGEST_WAIT_MS : 0);
