import { type Signal, signal } from '@preact/signals';

const PREFIX = 'tableside.';

/**
 * A small preference that is remembered on this device and goes into backups. Assign to its `value`.
 * Where storage is refused, it lasts until the page closes.
 *
 * @param isValid Guards against a value from a hand-edited backup. By default, the type must match the fallback's.
 */
export function setting<Value>(
  name: string,
  fallback: Value,
  isValid: (stored: unknown) => boolean = (stored) => stored?.constructor === (fallback as object).constructor,
): Signal<Value> {
  const stored = attempt(() => JSON.parse(localStorage.getItem(PREFIX + name) ?? ''));
  const current = signal<Value>(isValid(stored) ? stored : fallback);
  let written = current.peek();
  current.subscribe((value) => {
    if (value !== written) attempt(() => localStorage.setItem(PREFIX + name, JSON.stringify(value)));
    written = value;
  });
  return current;
}

/** Every stored setting, each as its JSON text. */
export function storedSettings(): Record<string, string> {
  const ours = (attempt(() => Object.entries(localStorage)) ?? []).filter(([key]) => key.startsWith(PREFIX));
  return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
}

/** Takes the settings that this device has not chosen for itself, and says how many. */
export function adoptSettings(settings: Readonly<Record<string, string>>): number {
  const chosen = storedSettings();
  const missing = Object.entries(settings).filter(([name]) => !Object.hasOwn(chosen, name));
  for (const [name, text] of missing) attempt(() => localStorage.setItem(PREFIX + name, text));
  return missing.length;
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
