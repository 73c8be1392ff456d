/** The pixel back end. */
import canvas from '#canvas';
import { type Drawing, MM_PER_POINT, PICTURE_UNITS, type Shape } from './drawing.ts';
import { cssFont } from './lettering.ts';
import { type Material, materialOf, RELIEF } from './relief.ts';
import { boxOf, rectangle } from './shapes.ts';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** What must have loaded before anything is painted, in the words of CSS. */
export const PAINTED_FONTS = {
  title: { family: 'Alegreya', weight: '700', style: 'normal' },
  body: { family: 'Alegreya Sans', weight: '400', style: 'normal' },
  bold: { family: 'Alegreya Sans', weight: '700', style: 'normal' },
  italic: { family: 'Alegreya Sans', weight: '400', style: 'italic' },
} as const;
/** Browsers place very small type coarsely, so text is set large and scaled down. */
const MAGNIFIED = 10;

/**
 * Paints a drawing over the whole of a canvas.
 *
 * @param photos By hash, as `withPhotos` gives them.
 */
export function paint(
  context: Context,
  drawing: Drawing,
  pictureOf: (name: string) => Path2D,
  photos?: ReadonlyMap<string, CanvasImageSource>,
): void {
  const { width, height, ground, shapes } = drawing;
  context.scale(context.canvas.width / width, context.canvas.height / height);
  context.fontKerning = 'none';
  context.textAlign = 'left';

  function draw(shape: Shape): void {
    context.save();
    switch (shape.kind) {
      case 'path': {
        const { d, fill, stroke, weight = 1, dash, glow } = shape;
        const outline = canvas.path(d);
        if (fill) {
          const gradient = glow && context.createRadialGradient(glow.x, glow.y, 0, glow.x, glow.y, glow.radius);
          gradient?.addColorStop(0, fill);
          gradient?.addColorStop(1, glow?.to ?? fill);
          context.fillStyle = gradient ?? fill;
          context.fill(outline);
        }
        if (!stroke) break;
        Object.assign(context, { strokeStyle: stroke, lineWidth: weight });
        context.setLineDash(dash ? [dash] : []);
        context.stroke(outline);
        break;
      }
      case 'picture':
        context.translate(shape.x, shape.y);
        context.scale(shape.size / PICTURE_UNITS, shape.size / PICTURE_UNITS);
        if (shape.fill) {
          context.fillStyle = shape.fill;
          context.fill(pictureOf(shape.name));
        } else paintRelief(context, pictureOf(shape.name), materialOf(shape.name));
        break;
      case 'photo': {
        const image = photos?.get(shape.hash);
        if (!image) {
          shape.standIn.forEach(draw);
          break;
        }
        context.transform(shape.width, 0, 0, shape.height, shape.x, shape.y);
        context.imageSmoothingQuality = 'high';
        context.drawImage(image, 0, 0, 1, 1);
        break;
      }
      case 'text': {
        const { text, font, lettered, points, x, y, fill } = shape;
        const size = points * MM_PER_POINT * MAGNIFIED;
        context.translate(x, y);
        context.scale(1 / MAGNIFIED, 1 / MAGNIFIED);
        const { style, weight, family } = PAINTED_FONTS[font];
        context.font = lettered ? cssFont(font, size) : `${style} ${weight} ${size}px "${family}", sans-serif`;
        Object.assign(context, { fillStyle: fill, direction: lettered ?? 'ltr' });
        context.fillText(text, 0, 0, shape.width * MAGNIFIED);
        break;
      }
      case 'group':
        context.translate(shape.x, shape.y);
        context.rotate((shape.turn * Math.PI) / 180);
        if (shape.scale) context.scale(shape.scale, shape.scale);
        if (shape.clip) context.clip(canvas.path(shape.clip));
        shape.shapes.forEach(draw);
    }
    context.restore();
  }

  if (ground) draw(rectangle(boxOf(drawing), { fill: ground }));
  shapes.forEach(draw);
}

function paintRelief(context: Context, picture: Path2D, { light, body, shade }: Material): void {
  const { ink, outline, lift, light: lamp } = RELIEF;
  Object.assign(context, {
    fillStyle: shade,
    strokeStyle: ink,
    lineWidth: outline,
    lineJoin: 'round',
    lineCap: 'round',
  });
  context.stroke(picture);
  context.fill(picture);
  context.clip(picture);
  context.translate(lift.x, lift.y);
  const lit = context.createRadialGradient(lamp.x, lamp.y, 0, lamp.x, lamp.y, lamp.radius);
  lit.addColorStop(0, light);
  lit.addColorStop(RELIEF.body, body);
  lit.addColorStop(1, shade);
  context.fillStyle = lit;
  context.fill(picture);
}
