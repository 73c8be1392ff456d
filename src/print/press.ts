/** Orders in, PDFs out. Only the print worker and the command line load this. */
import type { GameId } from '../rules/games.ts';
import { loadEveryPicture } from './art.ts';
import { calibrationPages } from './core/calibration.ts';
import { catalogueOf, type Order, type Plan, planOf } from './core/order.ts';
import { makePdf, type OnProgress } from './core/pdf.ts';
import type { PhotoSource } from './core/photos.ts';
import type { PaperId } from './core/settings.ts';
import type { FontFiles } from './core/typefaces.ts';
import { loadKit } from './kits.ts';

export async function planKit(game: GameId, order: Order): Promise<Plan> {
  return planOf(catalogueOf(await loadKit(game), order), order);
}

export async function printPlan(
  _game: GameId,
  { title, settings }: Order,
  { pages, sheets, problems }: Plan,
  fonts: FontFiles,
  onProgress?: OnProgress,
  photos?: PhotoSource,
): Promise<Uint8Array> {
  if (problems.length > 0) throw new AggregateError(problems, problems.join(' '));
  const art = await loadEveryPicture();
  return makePdf(
    { title, pages, art, fonts, photos, duplex: pages.length > sheets ? settings.flip : undefined },
    onProgress,
  );
}

/** It suggests no flip edge, as it is there to find the one that the printer uses. */
export function printCalibration(paper: PaperId, fonts: FontFiles): Promise<Uint8Array> {
  return makePdf({ title: 'Tableside calibration', pages: calibrationPages(paper), art: {}, fonts });
}
