/** Cards that are out of their places for a moment: lifted to be read, dragged, or in flight. */
import { type Face, show } from './pictures.ts';
import styles from './Tabletop.module.css';

export const CARD_SHAPE = 63 / 88;

const LIFTED_WIDTH = 264;
const MARGIN = 8;

/** Over everything, an open sheet included. */
export function addLoose(element: HTMLElement, { x, y, width, height }: DOMRectInit): void {
  element.classList.add(String(styles.loose));
  element.ariaHidden = 'true';
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(element);
}

export function looseCard(face: Face, box: DOMRect): HTMLElement {
  const image = Object.assign(new Image(), { className: styles.looseCard, alt: '' });
  show(image, face, box);
  addLoose(image, box);
  return image;
}

/** A card at full size, clear of its own place where there is room, and so of the finger. */
export function lift(face: Face, from: DOMRect): HTMLElement {
  const width = Math.min(LIFTED_WIDTH, (innerHeight - 2 * MARGIN) * CARD_SHAPE);
  const height = width / CARD_SHAPE;
  const within = (wanted: number, size: number, room: number): number =>
    Math.max(MARGIN, Math.min(wanted, room - size - MARGIN));
  const beside = [from.right + MARGIN, from.left - MARGIN - width].find((x) => x > 0 && x + width < innerWidth);
  const isLow = from.y + from.height / 2 > innerHeight / 2;
  const fitsUpright = isLow ? from.y > height + MARGIN : from.bottom + height + MARGIN < innerHeight;
  const [x, y] =
    fitsUpright || beside === undefined
      ? [from.x + (from.width - width) / 2, isLow ? from.y - height - MARGIN : from.bottom + MARGIN]
      : [beside, from.y + (from.height - height) / 2];
  const card = looseCard(
    face,
    new DOMRect(within(x, width, innerWidth), within(y, height, innerHeight), width, height),
  );
  card.dataset.lifted = '';
  return card;
}
