import { NETWORK_ORIGIN_HEADER } from '../transfer/network-origin.ts';
import { url } from './urls.ts';

const THIS_DEVICE = /^(.*\.)?localhost$|^127\.|^\[::1\]$/;

/** Where another device finds this app, if it can. On localhost only the server knows. */
export async function reachableOrigin(): Promise<string | undefined> {
  if (!THIS_DEVICE.test(location.hostname)) return location.origin;
  // The service worker's own script is the one file that is never answered from its cache.
  const response = await fetch(url('sw.js'), { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
  return response?.headers.get(NETWORK_ORIGIN_HEADER) ?? undefined;
}
