import { type Inputs, useEffect, useState } from 'preact/hooks';

/** The result of some asynchronous work, once it is there. A failure goes to the nearest error boundary. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: Inputs): Value | undefined {
  const [result, setResult] = useState<{ value?: Value; error?: unknown }>({});
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setResult({ value }),
      (error) => isCurrent && setResult({ error }),
    );
    return () => {
      isCurrent = false;
    };
  }, inputs);
  if (result.error) throw result.error;
  return result.value;
}
