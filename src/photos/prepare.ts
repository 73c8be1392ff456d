/** From a user's file to what is stored. It runs in a worker, or in a process of its own. */
import canvas from '#canvas';
import { PHOTO_LIMITS } from '../rules/core/album.ts';
import { Refusal } from '../rules/core/refusal.ts';
import { DAMAGED, headerOf } from './header.ts';
import { hashOf, type StoredPhoto } from './stored.ts';

/** A drawing or a finished card has small, sharp lettering, which needs more than a photograph does. */
const QUALITY = { photograph: 0.8, drawing: 0.94 };

/**
 * Upright, in sRGB, no larger than print needs, and without the camera's notes of when and where.
 * Rejects with a `Refusal` for a file that cannot be used.
 *
 * @param hash What the file hashed to when it was exported. If it still does, it is kept as it is.
 */
export async function prepare(file: Uint8Array, hash?: string): Promise<StoredPhoto> {
  const { type, ...size } = headerOf(file);
  if (hash && type !== 'image/webp' && scaleFor(size) === 1 && hashOf(file) === hash)
    return { hash, ...size, bytes: file };

  const image = await canvas.decode(file).catch(() => Promise.reject(new Refusal(DAMAGED)));
  const scale = scaleFor(image);
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  const [width, height] = [scaled(image.width), scaled(image.height)];
  const context = canvas.create(width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  image.close();

  const isOpaque = type === 'image/jpeg' || !hasTransparency(context.getImageData(0, 0, width, height).data);
  const quality = type === 'image/jpeg' && scale < 1 ? QUALITY.photograph : QUALITY.drawing;
  const bytes = await canvas.encode(context, isOpaque ? 'jpeg' : 'png', quality);
  return { hash: hashOf(bytes), width, height, bytes };
}

function scaleFor({ width, height }: { width: number; height: number }): number {
  const { shortSide, longSide } = PHOTO_LIMITS;
  return Math.min(1, shortSide / Math.min(width, height), longSide / Math.max(width, height));
}

function hasTransparency(pixels: Uint8ClampedArray): boolean {
  for (let alpha = 3; alpha < pixels.length; alpha += 4) if (pixels[alpha] !== 255) return true;
  return false;
}
