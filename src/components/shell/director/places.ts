import type { Places } from './cues.ts';

/** Where several have one name, such as copies of a card, it is the last of them. One that a layout hides is no place. */
export function placeNamed(places: Places): Element | undefined {
  for (const name of [places].flat()) {
    const found = [...document.querySelectorAll(`main [data-place="${CSS.escape(name)}"]`)].findLast(
      (element) => element.getClientRects().length > 0,
    );
    if (found) return found;
  }
  return undefined;
}

let dropped: { readonly place: string | null; readonly box: DOMRect; readonly time: number } | undefined;
const DROP_REMEMBERED_MS = 500;

/** A card that was dragged flies on from where it was let go. */
export function noteDrop(card: Element, box: DOMRect): void {
  dropped = { place: card.getAttribute('data-place'), box, time: performance.now() };
}

export function wasDropped(places: Places): boolean {
  if (!dropped || performance.now() - dropped.time >= DROP_REMEMBERED_MS) return false;
  return [places].flat().includes(dropped.place ?? '');
}

export function boxAt(places: Places): DOMRect | undefined {
  if (!wasDropped(places)) return placeNamed(places)?.getBoundingClientRect();
  const box = dropped?.box;
  dropped = undefined;
  return box;
}
