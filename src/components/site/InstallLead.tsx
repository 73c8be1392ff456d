import type { JSX } from 'preact';
import { listSaves } from '../../platform/saves.ts';
import { url } from '../../platform/urls.ts';
import { useStored } from '../ui/useStored.ts';

/** Safari clears a site's storage after seven days of use without a visit, unless the site is installed. */
export function InstallLead(): JSX.Element | null {
  const isInSafari = 'standalone' in navigator && navigator.standalone === false;
  const heads = useStored(async () => (isInSafari ? listSaves().catch(() => []) : undefined), []);
  if (!heads) return null;
  return (
    <section class="panel notice small" aria-label="Install">
      <p>
        <b>Install Tableside to keep your games.</b> Safari deletes them after a week without a visit. Tap Share, then{' '}
        {navigator.maxTouchPoints > 0 ? 'Add to Home Screen' : 'Add to Dock'}.{' '}
        {heads.length > 0 && (
          <>
            The installed app starts empty, so <a href={url('history/')}>back up</a> here and open that file there.
          </>
        )}
      </p>
    </section>
  );
}
