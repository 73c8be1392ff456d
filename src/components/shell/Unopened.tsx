import type { JSX } from 'preact';
import type { Save } from '../../rules/core/save.ts';
import { Art } from '../ui/Art.tsx';
import { TopBar } from '../ui/TopBar.tsx';
import { ExportButton } from './Notices.tsx';

export default function Unopened({ reason, save }: { reason: string; save?: Save }): JSX.Element {
  return (
    <div class="page">
      <TopBar title="This game cannot be opened" />
      <main class="stack loose centred">
        <Art name="broken-skull" class="emblem" />
        <p role="alert">{reason}</p>
        {save && <p class="muted">It is still on this device, and can be exported.</p>}
        <div class="actions">
          {save && <ExportButton save={async () => save} />}
          <a class="button primary" href={location.pathname}>
            New game
          </a>
        </div>
      </main>
    </div>
  );
}
