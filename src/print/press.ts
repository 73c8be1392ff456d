/** Orders in, files out. Only the print worker and the command line load this. */
import type { GameId } from '../rules/games.ts';
import { loadEveryPicture } from './art.ts';
import { calibrationPages } from './core/calibration.ts';
import { catalogueOf, isTwoSided, type Order, type Plan, planOf } from './core/order.ts';
import { type Made, makePdf, type OnProgress } from './core/pdf.ts';
import type { PhotoSource } from './core/photos.ts';
import type { PaperId } from './core/settings.ts';
import type { FontFiles } from './core/typefaces.ts';
import { makeZip } from './formats/zip.ts';
import { loadKit } from './kits.ts';

export { ZIP_SIGNATURE } from './formats/zip.ts';

export async function planKit(game: GameId, order: Order): Promise<Plan> {
  return planOf(catalogueOf(await loadKit(game), order), order);
}

/** A zip comes in parts as its pictures are painted, and so does a PDF with photos. */
export async function printPlan(
  { title, settings }: Order,
  plan: Plan,
  fonts: FontFiles,
  onProgress?: OnProgress,
  photos?: PhotoSource,
): Promise<Made> {
  const { pages, bundle, problems } = plan;
  if (problems.length > 0) throw new AggregateError(problems, problems.join(' '));
  const art = await loadEveryPicture();
  if (bundle) return makeZip(title, bundle, settings, { art, fonts, photos }, onProgress);
  return makePdf(
    { title, pages, art, fonts, photos, duplex: isTwoSided(plan) ? settings.flip : undefined },
    onProgress,
  );
}

/** It suggests no flip edge, as it is there to find the one that the printer uses. */
export function printCalibration(paper: PaperId, fonts: FontFiles): Promise<Made> {
  return makePdf({ title: 'Tableside calibration', pages: calibrationPages(paper), art: {}, fonts });
}
