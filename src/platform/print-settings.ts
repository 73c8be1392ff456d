/** What the print shop remembers on this device. */
import type { Signal } from '@preact/signals';
import * as v from 'valibot';
import { CARD_SIZES, type Choices } from '../print/core/kit.ts';
import { INKS } from '../print/core/palette.ts';
import {
  defaultSettings,
  FLIPS,
  LAYOUTS,
  MARKS,
  MAX_BLEED,
  MAX_OFFSET,
  PAPERS,
  type Settings,
} from '../print/core/settings.ts';
import type { GameId } from '../rules/games.ts';
import { setting } from './settings.ts';

/** One game's own options, and the components that were switched on or off. */
export interface KitSettings {
  readonly choices: Choices;
  readonly components: Readonly<Record<string, boolean>>;
}

const Drift = v.pipe(v.number(), v.minValue(-MAX_OFFSET), v.maxValue(MAX_OFFSET));

const SettingsSchema = v.object({
  paper: v.picklist(Object.keys(PAPERS)),
  size: v.picklist(Object.keys(CARD_SIZES)),
  layout: v.picklist(LAYOUTS),
  flip: v.picklist(FLIPS),
  bleed: v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_BLEED)),
  marks: v.picklist(MARKS),
  ink: v.picklist(INKS),
  offset: v.object({ x: Drift, y: Drift }),
  sleeved: v.boolean(),
});

const KitSettingsSchema = v.object({
  choices: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  components: v.record(v.string(), v.boolean()),
});

/** Shared by all the games, as they share a printer. */
export function printSettings(): Signal<Settings> {
  return setting('print', defaultSettings(navigator.language), (stored) => v.is(SettingsSchema, stored));
}

export function kitSettings(game: GameId): Signal<KitSettings> {
  return setting(`${game}.print`, { choices: {}, components: {} }, (stored) => v.is(KitSettingsSchema, stored));
}
