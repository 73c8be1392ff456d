/** For the browser's small stores, which may be refused, full, or hold nothing yet. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
