const QUIET_MS = 2000;

/** Reports long work on standard error. Work that ends quickly says nothing. */
export function createProgress(noun: string): (done: number, total: number) => void {
  const { stderr } = process;
  const pause = stderr.isTTY ? 100 : 5 * QUIET_MS;
  let nextReport = performance.now() + QUIET_MS;
  let hasReported = false;
  return (done, total) => {
    const isLast = done === total;
    if (isLast ? !hasReported : performance.now() < nextReport) return;
    nextReport = performance.now() + pause;
    hasReported = true;
    stderr.write(`${done} of ${total} ${noun}${stderr.isTTY && !isLast ? '\r' : '\n'}`);
  };
}
