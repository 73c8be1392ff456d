/** Keeps the screen awake until the signal aborts. The browser drops the lock whenever the page is hidden. */
export function stayAwake(signal: AbortSignal): void {
  async function take(): Promise<void> {
    if (document.hidden) return;
    // It is missing on a plain network address and refused on a low battery; play goes on either way.
    const lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
    if (signal.aborted) await lock?.release();
    else signal.addEventListener('abort', () => lock?.release());
  }
  document.addEventListener('visibilitychange', take, { signal });
  void take();
}
