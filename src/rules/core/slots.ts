/** The places in a set that can take a picture of the user's own, whether they are cards or tiles. */
import type { Album, Pictured } from './album.ts';

export interface Slot extends Pictured {
  readonly id: string;
  readonly title: string;
  /** What its file may be called, the best first. */
  readonly names: readonly string[];
}

export interface Slots<Content = unknown> {
  /** What one is called: "card". */
  readonly noun: string;
  of(content: Content): Slot[];
  /** Gives some slots, by id, other pictures. The album gains those photos, and loses any that nothing names. */
  fill(content: Content, changes: ReadonlyMap<string, Pictured>, photos: Album): Content;
}

/** The id of the slot on the back of every card or tile. */
export const BACK = 'back';

export function albumOf(content: unknown): Album {
  return (content as { design?: { album?: Album } }).design?.album ?? [];
}

/** With no field that is blank, so that it equals itself after a trip through JSON. */
export function tidied({ picture, framing }: Pictured): Pictured {
  return { ...(picture && { picture }), ...(framing && { framing }) };
}

/** A file's name or, where another picture has that, the same with a number. */
export function freePictureName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = wanted.replace(/(\.\w+)?$/, ` ${number}$1`);
  return name;
}
