import type { JSX } from 'preact';
import type { Drawing } from '../../../print/core/drawing.ts';
import type { CardFormat, Cells, Row } from '../../../rules/cards/card-format.ts';
import { type AlbumPhoto, type Framing, framedBy } from '../../../rules/core/album.ts';
import type { Design } from '../../../rules/core/design.ts';
import { freePictureName } from '../../../rules/core/slots.ts';
import { PictureField } from './PictureField.tsx';

interface Props {
  cardFormat: CardFormat;
  cells: Cells;
  /** The set's other cards, whose pictures keep their names. */
  others: readonly Row[];
  design: Design;
  drawing: Drawing | undefined;
  /** New `picture` and `framing` cells, and any photo that the set must gain for them. */
  onChange(cells: Cells, photo?: AlbumPhoto): void;
}

/** The card editor's picture field, in terms of the card's cells. */
export function CardPicture({ cardFormat, cells, others, design, drawing, onChange }: Props): JSX.Element {
  const column = cardFormat.columns.framing;
  const value = { picture: cells.picture, framing: column?.read(cells.framing || '-') as Framing | undefined };

  function take(photo: AlbumPhoto): void {
    const isAnother = (picture: string): boolean =>
      (framedBy(design.album, { picture })?.photo ?? photo).hash !== photo.hash;
    const isShared = (picture: string): boolean => [...others, design.back].some((other) => other?.picture === picture);
    const picture = freePictureName(photo.name, (name) => isShared(name) && isAnother(name));
    const keepsFraming = value.framing === 'whole' || !framedBy(design.album, value);
    onChange({ picture, ...(!keepsFraming && { framing: '' }) }, { ...photo, name: picture });
  }

  return (
    <PictureField
      piece="card"
      value={value}
      photo={framedBy(design.album, value)?.photo}
      drawing={drawing}
      onPhoto={take}
      onFraming={(framing) => onChange({ framing: (framing && column?.write(framing)) || '' })}
      onRemove={() => onChange({ picture: '', framing: '' })}
    />
  );
}
