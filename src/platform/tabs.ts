/** One tab plays a game at a time: whichever opened it last. */
const channel = new BroadcastChannel('tableside.claims');

/** Tells every other tab to let go of a game. */
export function announceClaim(id: string): void {
  channel.postMessage(id);
}

export function onClaimed(id: string, listener: () => void, signal: AbortSignal): void {
  channel.addEventListener('message', ({ data }) => data === id && listener(), { signal });
}
