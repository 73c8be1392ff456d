/** A set's own pictures. Content holds only these references: the bytes are stored apart, by hash. */

export interface AlbumPhoto {
  /** What the cards call it, which is usually its file's name. */
  readonly name: string;
  readonly hash: string;
  /** In pixels, as it is stored. */
  readonly width: number;
  readonly height: number;
}

export type Album = readonly AlbumPhoto[];

/** The point of a photo that lies in the middle of its window, as shares of its sides, or that it is the whole piece. */
export type Framing = { readonly x: number; readonly y: number; readonly zoom: number } | 'whole';

/** A card, back or tile, as far as its own picture goes. */
export interface Pictured {
  /** A name in the album. */
  readonly picture?: string;
  readonly framing?: Framing;
}

export interface Framed {
  readonly photo: AlbumPhoto;
  readonly framing?: Framing;
}

export const MOST_ZOOM = 4;

export const PHOTO_LIMITS = {
  inAlbum: 1000,
  name: 200,
  /** Of a file as it arrives. */
  fileBytes: 50_000_000,
  pixels: 64_000_000,
  /**
   * What a photo is scaled down to. That is 300 dpi on the largest tile, over 400 on a whole card,
   * and over 260 in a card's window at twice the zoom.
   */
  shortSide: 1200,
  longSide: 2400,
  zipBytes: 500_000_000,
  filesInZip: 5000,
} as const;

export function framedBy(album: Album | undefined, { picture, framing }: Pictured = {}): Framed | undefined {
  const photo = picture === undefined ? undefined : album?.find(({ name }) => name === picture);
  return photo && { photo, framing };
}

/** Only the photos that are named. Of two with one name, the later stands. */
export function albumFor(named: readonly (Pictured | undefined)[], photos: Album): Album {
  const names = new Set(named.map((pictured) => pictured?.picture));
  return [...new Map(photos.map((photo) => [photo.name, photo])).values()].filter(({ name }) => names.has(name));
}

/** The hashes of the photos that some content has, whatever its game or format. */
export function photosOf(content: unknown): string[] {
  const album = (content as { design?: { album?: Album } } | undefined)?.design?.album;
  return Array.isArray(album) ? album.map((photo) => photo?.hash) : [];
}
