import type { JSX } from 'preact';
import { addressOf } from '../../../../platform/photo-addresses.ts';
import { photoIn } from '../../../../print/core/framing.ts';
import { framedBy } from '../../../../rules/core/album.ts';
import type { Content, Terrain } from '../../../../rules/hexfall/engine/content.ts';

/** Holds a hex whichever way the board is turned. */
const WINDOW = { x: -48, y: -48, width: 96, height: 96 };

interface Props {
  design: Content['design'];
  terrain: Terrain;
  index: number;
  outline: string;
}

/** The user's own picture, over a tile's scenery. */
export default function TilePhoto({ design, terrain, index, outline }: Props): JSX.Element | null {
  const framed = framedBy(design?.album, design?.tiles[terrain]);
  const address = framed && addressOf(framed.photo.hash).value;
  if (!framed || !address || address === 'missing') return null;
  const { x, y, width, height } = photoIn(
    WINDOW,
    framed.photo,
    framed.framing === 'whole' ? undefined : framed.framing,
  );
  // Two boards on a page share a name only where they share an outline.
  const id = `hex${index}_${outline.replace(/\W/g, '').slice(0, 12)}`;
  return (
    <>
      <clipPath id={id}>
        <polygon points={outline} transform="scale(0.96)" />
      </clipPath>
      <image href={address} x={x} y={y} width={width} height={height} clip-path={`url(#${id})`} />
    </>
  );
}
