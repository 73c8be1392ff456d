import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { acceptUpdate, prepareForOffline } from '../../platform/offline.ts';

/** On every page: starts the offline install, and offers a new release when one is waiting. */
export function UpdateNotice(): JSX.Element {
  useEffect(() => void prepareForOffline(), []);
  return (
    <div role="status">
      {acceptUpdate.value && (
        <div class="panel notice floating row rises">
          <p class="grow">A new version is ready. Your games carry over.</p>
          <button
            type="button"
            class="button"
            onClick={() => {
              acceptUpdate.value = undefined;
            }}
          >
            Later
          </button>
          <button type="button" class="button primary" onClick={acceptUpdate.value}>
            Update
          </button>
        </div>
      )}
    </div>
  );
}
