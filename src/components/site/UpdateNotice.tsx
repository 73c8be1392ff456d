import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { acceptUpdate, prepareForOffline } from '../../platform/offline.ts';
import { theme } from '../../platform/preferences.ts';

/** On every page: follows the theme, starts the offline install, and offers a new release when one is waiting. */
export function UpdateNotice(): JSX.Element {
  useEffect(prepareForOffline, []);
  useSignalEffect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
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
