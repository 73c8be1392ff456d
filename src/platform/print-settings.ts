/** What the print shop remembers on this device. */
import type { Signal } from '@preact/signals';
import * as v from 'valibot';
import { CARD_SIZES, type Choices } from '../print/core/kit.ts';
import { INKS } from '../print/core/palette.ts';
import {
  DPI,
  defaultSettings,
  FLIPS,
  FORMATS,
  isForService,
  LAYOUTS,
  MARKS,
  MAX_BLEED,
  MAX_OFFSET,
  PAPERS,
  SERVICES,
  type ServiceId,
  type Settings,
} from '../print/core/settings.ts';
import type { GameId } from '../rules/games.ts';
import { setting } from './settings.ts';

/** One game's own options, and the components that were switched on or off. */
export interface KitSettings {
  readonly choices: Choices;
  readonly components: Readonly<Record<string, boolean>>;
}

/** How a home printer is used. */
export type Printer = Omit<Settings, 'format' | 'dpi' | 'base'>;

/** The format. Those that are not for a home printer have their own bleed and backs, and leave its settings alone. */
export interface Output extends Pick<Settings, 'format' | 'dpi' | 'base' | 'bleed'> {
  readonly hasBacks: boolean;
  readonly service?: ServiceId;
}

const Bleed = v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_BLEED));
const Drift = v.pipe(v.number(), v.minValue(-MAX_OFFSET), v.maxValue(MAX_OFFSET));

const SettingsSchema = v.object({
  paper: v.picklist(Object.keys(PAPERS)),
  size: v.picklist(Object.keys(CARD_SIZES)),
  layout: v.picklist(LAYOUTS),
  flip: v.picklist(FLIPS),
  bleed: Bleed,
  marks: v.picklist(MARKS),
  ink: v.picklist(INKS),
  offset: v.object({ x: Drift, y: Drift }),
  sleeved: v.boolean(),
});

const OutputSchema = v.object({
  format: v.picklist(FORMATS),
  dpi: v.pipe(v.number(), v.integer(), v.minValue(DPI.least), v.maxValue(DPI.most)),
  base: v.string(),
  bleed: Bleed,
  hasBacks: v.boolean(),
  service: v.optional(v.picklist(Object.keys(SERVICES))),
});

const KitSettingsSchema = v.object({
  choices: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  components: v.record(v.string(), v.boolean()),
});

/** Shared by all the games, as they share a printer. */
export function printSettings(): Signal<Printer> {
  const { format, dpi, base, ...printer } = defaultSettings(navigator.language);
  return setting('print', printer, (stored) => v.is(SettingsSchema, stored));
}

export function outputSettings(): Signal<Output> {
  const { format, dpi, base } = defaultSettings(navigator.language);
  return setting<Output>('print.output', { format, dpi, base, bleed: 3, hasBacks: true }, (stored) =>
    v.is(OutputSchema, stored),
  );
}

/** The print service that settles the sizes, if one does. They are all for cards. */
export function presetOf({ format, service }: Output, hasCards: boolean): (typeof SERVICES)[ServiceId] | undefined {
  return service && hasCards && isForService(format) ? SERVICES[service] : undefined;
}

export function settingsFor(printer: Printer, output: Output, hasCards: boolean): Settings {
  const { format, dpi, base, bleed, hasBacks } = output;
  const shared = { ...printer, format, dpi, base };
  if (format === 'pdf') return shared;
  return { ...shared, bleed, layout: hasBacks ? 'duplex' : 'fronts', ...presetOf(output, hasCards) };
}

export function kitSettings(game: GameId): Signal<KitSettings> {
  return setting(`${game}.print`, { choices: {}, components: {} }, (stored) => v.is(KitSettingsSchema, stored));
}
