import about from '../../rules/hero-realms/about.ts';
import type { Back } from '../core/back.ts';
import { COLOURS } from '../core/palette.ts';
import { rays, rectangle } from '../core/shapes.ts';
import type { Trim } from '../core/trim.ts';

/** Gold, like a coin or a banner's fringe. */
export const TRIM: Trim = {
  metal: '#e0bb5e',
  window: (box) => rectangle(box, {}, Math.min(3, box.height / 2), 0).d,
  pattern: (box, colour) => rays(box, colour, 16),
};

export const BACK: Back = { title: about.title, colour: COLOURS.violet, icon: about.emblem, trim: TRIM };
