/** Keeps the screen awake until the signal aborts. */
export function stayAwake(signal: AbortSignal): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  function take(): void {
    if (document.hidden || lock) return;
    // It is missing on a plain network address and refused on a low battery; play goes on either way.
    lock = navigator.wakeLock?.request('screen').catch(() => {
      lock = undefined;
      return undefined;
    });
  }

  // The browser drops the lock whenever the page is hidden, and Safari gives it only during a gesture.
  function takeAgain(): void {
    lock = undefined;
    take();
  }
  document.addEventListener('visibilitychange', takeAgain, { signal });
  document.addEventListener('click', take, { signal, capture: true });
  signal.addEventListener('abort', async () => (await lock)?.release());
  take();
}
