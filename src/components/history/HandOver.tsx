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
  save,
  kind,
  onClose,
}: {
  save: Save;
  kind: LinkKind;
  onClose(): void;
}): JSX.Element {
  const packed = useLoaded(
    () => makeLink(save, kind).catch((error) => (error instanceof Refusal ? error : Promise.reject(error))),
    [save.position, kind],
  );
  return (
    <Sheet
      title={WORDS[kind].title}
      onClose={onClose}
      actions={kind === 'game' && <ExportButton save={() => save}>Export as a file</ExportButton>}
    >
      <p class="muted small">{WORDS[kind].note}</p>
      {packed instanceof Refusal && <p role="alert">{packed.message}</p>}
      {typeof packed === 'string' && <LinkShare link={`${location.origin}${url('history/')}#${packed}`} />}
    </Sheet>
  );
}
