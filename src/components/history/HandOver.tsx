import type { JSX } from 'preact';
import { reachableOrigin } from '../../platform/reach.ts';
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
    note: 'This deals a friend the same game from the start: same set-up, same luck, no names.',
  },
};

export default function HandOver({
  load,
  kind,
  onClose,
}: {
  load(kind: LinkKind): Promise<Save>;
  kind: LinkKind;
  onClose(): void;
}): JSX.Element {
  const made = useLoaded(async () => {
    const [save, origin] = await Promise.all([load(kind), reachableOrigin()]);
    const address = `${origin ?? location.origin}${url('history/')}#`;
    const link = await makeLink(save, kind, address).catch((error) =>
      error instanceof Refusal ? error : Promise.reject(error),
    );
    return { link, isReachable: origin !== undefined, isMarked: kind === 'challenge' && !save.summary.scores };
  }, [kind]);
  return (
    <Sheet
      title={WORDS[kind].title}
      onClose={onClose}
      actions={kind === 'game' && <ExportButton save={() => load(kind)}>Export as a file</ExportButton>}
    >
      <p class="muted small">{WORDS[kind].note}</p>
      {made?.isMarked && <p class="muted small">It shows the cards to come, so this game now counts as assisted.</p>}
      {made?.link instanceof Refusal && <p role="alert">{made.link.message}</p>}
      {typeof made?.link === 'string' && <LinkShare link={made.link} isReachable={made.isReachable} />}
    </Sheet>
  );
}
