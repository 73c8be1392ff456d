import type { Colour, Paint } from './drawing.ts';

export const INKS = ['full', 'low'] as const;
export type Ink = (typeof INKS)[number];

export const BLACK = '#211a1c';
export const WHITE = '#ffffff';
export const PARCHMENT = '#f6eedb';

/** Each is dark enough to carry parchment lettering, and to read on white in greyscale. */
export const COLOURS = {
  red: '#a8402f',
  orange: '#b0601f',
  gold: '#94701c',
  green: '#3f7a4b',
  teal: '#2a7a70',
  blue: '#33629f',
  violet: '#5d3f9a',
  plum: '#86386b',
  brown: '#85602f',
  slate: '#5b6070',
} as const;

/** Light fills for badges and bands, which carry black lettering. */
export const TINTS = { gold: '#f2c94c', teal: '#62cdb8', sand: '#f1dca2', rose: '#f3b3a3' } as const;

/** Everything that one colour becomes in one ink. What low ink leaves unprinted is undefined. */
export interface Palette {
  /** The colour itself, for symbols and headings on paper. */
  readonly accent: Colour;
  readonly deep: Colour;
  /** The border and the bleed. */
  readonly ground: Colour | undefined;
  /** Behind text. */
  readonly paper: Paint;
  /** Behind a picture, or a heading in `onField`. */
  readonly field: Paint;
  readonly ray: Colour | undefined;
  readonly disc: Paint;
  readonly onField: Colour;
  /** A piece's main picture. In full colour it has none, and so is in relief. */
  readonly figure?: Colour;
  readonly text: Colour;
  readonly muted: Colour;
  readonly rule: Paint;
}

export function paletteOf(accent: Colour, ink: Ink): Palette {
  const deep = mix(accent, '#0c0810', 0.42);
  const shared = { accent, deep, text: BLACK, muted: '#5f554c' };
  if (ink === 'low') {
    const outline = { stroke: accent, weight: 0.3 };
    return {
      ...shared,
      ground: undefined,
      paper: outline,
      field: outline,
      ray: undefined,
      disc: outline,
      onField: accent,
      figure: accent,
      rule: { stroke: '#a9a39b', weight: 0.15 },
    };
  }
  return {
    ...shared,
    ground: deep,
    paper: { fill: PARCHMENT },
    field: { fill: accent },
    ray: mix(accent, WHITE, 0.09),
    disc: { fill: deep },
    onField: PARCHMENT,
    rule: { stroke: '#c4b79c', weight: 0.18 },
  };
}

/** A badge or band: filled in full colour, and only outlined in low ink. */
export function tinted(fill: Colour, ink: Ink): Paint {
  return ink === 'full' ? { fill } : { stroke: BLACK, weight: 0.25 };
}

/** Red, green and blue, each from 0 to 255. */
export function channelsOf(colour: Colour): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const target = channelsOf(to);
  return fromChannels(channelsOf(from).map((channel, index) => channel + share * ((target[index] ?? 0) - channel)));
}

/** The hue is in degrees, and the saturation from 0 to 1. */
export function hueOf(colour: Colour): { hue: number; saturation: number } {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour).map((channel) => channel / 255);
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  return { hue, saturation: (most - least) / (1 - Math.abs(most + least - 1) || 1) };
}

const YELLOWS = { from: 38, to: 70 };

/** A yellow turns to mud in shadow, so it is drawn as the amber below it. */
export function unmuddied(hue: number): number {
  return hue > YELLOWS.from && hue < YELLOWS.to ? YELLOWS.from : hue;
}

export function fromHsl(hue: number, saturation: number, lightness: number): Colour {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  const channel = (offset: number): number => {
    const sector = (((offset + hue / 30) % 12) + 12) % 12;
    return 255 * (lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)));
  };
  return fromChannels([0, 8, 4].map(channel));
}

function fromChannels(channels: readonly number[]): Colour {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}
