import { type Inputs, useRef } from 'preact/hooks';
import { changes } from '../../platform/changes.ts';
import { keepingIdentity } from '../../rules/core/json.ts';
import { useLoaded } from './useLoaded.ts';

/** Something read from storage, and read again whenever it may have changed. What is the same keeps its identity. */
export function useStored<Value>(read: () => Promise<Value>, inputs: Inputs): Value | undefined {
  const last = useRef<Value>();
  last.current = keepingIdentity(last.current, useLoaded(read, [changes.value, ...inputs]));
  return last.current;
}
