/** A picture built from a name: sky, light, ground in layers, and a figure. One name always gives the same. */
import type { Framed } from '../../rules/core/album.ts';
import { createRng, pick } from '../../rules/core/chance.ts';
import type { Rng } from '../../rules/core/contract.ts';
import { range } from '../../rules/core/lists.ts';
import type { Box, Colour, Point, Shape } from './drawing.ts';
import { photoIn } from './framing.ts';
import { fromHsl, hueOf, mix, unmuddied, WHITE } from './palette.ts';
import { centreOf, circle, path, picture, polygon, rectangle } from './shapes.ts';
import { between, TERRAINS, type Terrain } from './terrain.ts';

export interface Scene {
  readonly name: string;
  /** Its faction's, dungeon's or type's. Each scene strays a little from it. */
  readonly colour: Colour;
  readonly icon: string;
  /** The kinds of ground that suit it. Left out, any. */
  readonly terrains?: readonly Terrain[];
  /** The user's own picture, which takes its place. */
  readonly own?: Framed;
  /** The share of its width, from the left, that the figure keeps to. */
  readonly showing?: number;
}

/** How light the sky is at its edge, and the hue of its sun. With none, the sun is the sky's own colour. */
const HOURS: readonly { sky: number; light?: number; hasStars: boolean }[] = [
  { sky: 0.56, hasStars: false },
  { sky: 0.5, light: 50, hasStars: false },
  { sky: 0.4, light: 40, hasStars: false },
  { sky: 0.38, hasStars: true },
  { sky: 0.3, light: 48, hasStars: true },
  { sky: 0.26, hasStars: true },
];

/** Below this a colour is a grey, whose scenes may take any cool tint. */
const GREY = 0.15;

/** Where a finished card usually has its art, for a face too small to show the whole of it. */
const ART_OF_A_CARD = { x: 0.5, y: 0.36, zoom: 1.25 };

/** It runs over the edges of its box, so it is drawn inside a clip. */
export function sceneIn(box: Box, scene: Scene): Shape[] {
  const { own, colour } = scene;
  if (!own) return builtIn(box, scene);
  // This shows through a cut-out figure.
  const glow = { ...centreOf(box), radius: 0.7 * Math.max(box.width, box.height), to: colour };
  const view = own.framing === 'whole' ? ART_OF_A_CARD : own.framing;
  return [
    { ...rectangle(box, { fill: mix(colour, WHITE, 0.6) }), glow },
    photoIn(box, own.photo, view, builtIn(box, scene)),
  ];
}

function builtIn(box: Box, { name, colour, icon, terrains, showing = 1 }: Scene): Shape[] {
  const rng = createRng(name);
  const base = hueOf(colour);
  const isGrey = base.saturation < GREY;
  const hue = unmuddied(isGrey ? between(rng, 180, 290) : base.hue + between(rng, -15, 15));
  const saturation = isGrey ? 0.32 : Math.min(0.85, base.saturation + 0.22);
  const hour = pick(HOURS, rng);
  const terrain = pick(terrains ?? (Object.keys(TERRAINS) as Terrain[]), rng);
  const tone = (lightness: number): Colour => fromHsl(hue, saturation, lightness);
  const light = fromHsl(hour.light ?? hue, isGrey ? 0.6 : 1, hour.light === undefined ? 0.88 : 0.83);

  const { x, y, width, height } = box;
  const size = Math.min(width, height);
  const centre = { x: x + (showing * width) / 2, y: y + 0.47 * height };
  const side = rng.below(2) === 0 ? -1 : 1;
  const sun = { x: centre.x + side * between(rng, 0.2, 0.38) * size, y: centre.y - between(rng, 0.1, 0.26) * size };
  const glow = { ...centre, radius: 0.52 * Math.max(width, 1.25 * height), to: tone(hour.sky - 0.05) };
  const layer = (depth: number, lightness: number): Shape =>
    polygon(outlineOf(terrain, box, 0.04 + 0.07 * depth, 0.17 + 0.035 * depth, rng), { fill: tone(lightness) });
  const roof = outlineOf('cave', box, 0, 0.2, rng).map((point) => ({ ...point, y: 2 * y + height - point.y }));
  const figure = Math.min(0.8 * size, 0.86 * showing * width);

  return [
    { ...rectangle(box, { fill: tone(0.58 + 0.42 * hour.sky) }), glow },
    hour.hasStars ? stars(box, light, rng) : beams(centre, Math.max(size, width / 3), tone(hour.sky + 0.14), rng),
    ...(terrain === 'cave' ? [] : [circle(sun, between(rng, 0.24, 0.4) * size, { fill: light })]),
    layer(2, 0.16 + 0.45 * hour.sky),
    layer(1, 0.11 + 0.3 * hour.sky),
    ...(terrain === 'cave' ? [polygon(roof, { fill: tone(0.13) })] : []),
    polygon(outlineOf(terrain, box, 0.01, 0.12, rng), { fill: tone(0.13) }),
    picture(icon, { x: centre.x, y: y + height / 2 }, figure),
  ];
}

/** @param foot How far up the box the ground begins, and `rise` how much higher it can go, as shares of the height. */
function outlineOf(terrain: Terrain, { x, y, width, height }: Box, foot: number, rise: number, rng: Rng): Point[] {
  // A wide box holds more trees, not wider ones.
  const spans = Math.max(1, Math.round(width / height / 1.3));
  const skyline = range(spans).flatMap((span) =>
    TERRAINS[terrain](rng)
      .filter((point) => (span === 0 || point.x > 0) && (span === spans - 1 || point.x < 1))
      .map((point) => ({
        x: x + ((span + Math.min(1, Math.max(0, point.x))) * width) / spans,
        y: y + height * (1 - foot - rise * point.y),
      })),
  );
  const level = y + height * (1 - foot);
  const ends = [level, y + height];
  return [
    ...skyline,
    ...ends.map((end) => ({ x: x + width, y: end })),
    ...ends.reverse().map((end) => ({ x, y: end })),
  ].map((point) => ({ x: coarse(point.x), y: coarse(point.y) }));
}

/** A tenth of a millimetre is as fine as a skyline needs, and halves its cost in a PDF. */
function coarse(length: number): number {
  return Math.round(length * 10) / 10;
}

function stars({ x, y, width, height }: Box, fill: Colour, rng: Rng): Shape {
  const sparks = range(12).map(() => {
    const reach = coarse(between(rng, 0.008, 0.02) * height + 0.1);
    const [left, top] = [coarse(x + between(rng, 0, width)), coarse(y + between(rng, 0, 0.6 * height))];
    return `M${left} ${top}l${reach} ${reach} ${-reach} ${reach} ${-reach} ${-reach}Z`;
  });
  return path(sparks.join(''), { fill });
}

function beams(from: Point, size: number, fill: Colour, rng: Rng): Shape {
  const [count, start] = [5 + rng.below(6), between(rng, 0, Math.PI)];
  const tip = (angle: number): string =>
    `${coarse(from.x + 2 * size * Math.cos(angle))} ${coarse(from.y + 2 * size * Math.sin(angle))}`;
  const wedges = range(count).map((index) => {
    const angle = start + (2 * Math.PI * index) / count;
    return `M${coarse(from.x)} ${coarse(from.y)}L${tip(angle)}L${tip(angle + 0.13)}Z`;
  });
  return path(wedges.join(''), { fill });
}
