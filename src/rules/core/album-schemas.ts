import * as v from 'valibot';
import { MOST_ZOOM, PHOTO_LIMITS } from './album.ts';
import { list, text, whole } from './schemas.ts';

const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const zoom = v.pipe(v.number(), v.minValue(1), v.maxValue(MOST_ZOOM));
export const pictured = v.object({
  picture: v.optional(text(PHOTO_LIMITS.name)),
  framing: v.optional(v.union([v.literal('whole'), v.object({ x: share, y: share, zoom })])),
});
const side = whole(1, PHOTO_LIMITS.longSide);
export const album = list(
  v.object({ name: text(PHOTO_LIMITS.name), hash: text(64), width: side, height: side }),
  0,
  PHOTO_LIMITS.inAlbum,
);
