import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { offline } from '../../platform/offline.ts';

export function OfflineSign(): JSX.Element {
  const reason = isSecureContext ? 'Online only' : 'Offline needs HTTPS';
  return (
    <p class="muted small" role="status">
      {offline.value === 'ready' && (
        <>
          <Check size={14} /> Ready offline
        </>
      )}
      {offline.value === 'preparing' && 'Saving for offline…'}
      {offline.value === 'interrupted' && 'Not saved for offline yet: trying again'}
      {offline.value === 'unavailable' && reason}
    </p>
  );
}
