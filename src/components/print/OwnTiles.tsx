import { useSignal } from '@preact/signals';
import { ImagePlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { lazily } from '../ui/lazily.tsx';
import { Opened } from '../ui/Opened.tsx';

const TilePictures = lazily(() => import('../games/hexfall/TilePictures.tsx'));

/** Hexfall has no Cards page, so its pictures are chosen where its tiles are printed. */
export function OwnTiles(): JSX.Element {
  const sheet = useSignal<true | undefined>(undefined);
  return (
    <>
      <button
        type="button"
        class="button"
        onClick={() => {
          sheet.value = true;
        }}
      >
        <ImagePlus size={18} /> Your own tile pictures
      </button>
      <Opened on={sheet}>{(_, close) => <TilePictures onClose={close} />}</Opened>
    </>
  );
}
