import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent } from 'preact';

/** A component whose script is fetched when it is first drawn: `lazily(() => import('./Market.tsx'))`. */
export function lazily<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): FunctionComponent<Props> {
  const result = signal<{ default: ComponentType<Props> } | Error | undefined>(undefined);
  let isAskedFor = false;
  return (props) => {
    if (!isAskedFor) {
      void load()
        .catch((cause) => new Error('Part of the app could not be loaded. Reload the page.', { cause }))
        .then((loaded) => {
          result.value = loaded;
        });
    }
    isAskedFor = true;
    if (result.value instanceof Error) throw result.value;
    const Loaded = result.value?.default;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
