import type { JSX } from 'preact';
import { url } from '../../platform/urls.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import type { Save } from '../../rules/core/save.ts';
import { type LinkKind, makeLink } from '../../transfer/link.ts';
import { ExportButton } from '../shell/Notices.tsx';
import { LinkShare } from '../ui/LinkShare.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useLoaded } from '../ui/useLoaded.ts';

const WORDS = {
  game: {
    title: 'Hand over',
    note: 'Open this on another device to carry on there. The whole game is inside the link.',
  },
  challenge: {
    title: 'Challenge a friend',
    note: 'This deals a friend the same game from the start: same set-up, same luck.',
  },
};

export default function HandOver({
  load,
  kind,
  onClose,
}: {
  load(): Promise<Save>;
  kind: LinkKind;
  onClose(): void;
}): JSX.Element {
  const link = useLoaded(
    async () =>
      makeLink(await load(), kind, `${location.origin}${url('history/')}#`).catch((error) =>
        error instanceof Refusal ? error : Promise.reject(error),
      ),
    [kind],
  );
  return (
    <Sheet
      title={WORDS[kind].title}
      onClose={onClose}
      actions={kind === 'game' && <ExportButton save={load}>Export as a file</ExportButton>}
    >
      <p class="muted small">{WORDS[kind].note}</p>
      {link instanceof Refusal && <p role="alert">{link.message}</p>}
      {typeof link === 'string' && <LinkShare link={link} />}
    </Sheet>
  );
}
