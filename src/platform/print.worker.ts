import titleUrl from '@expo-google-fonts/alegreya/700Bold/Alegreya_700Bold.ttf?url';
import bodyUrl from '@expo-google-fonts/alegreya-sans/400Regular/AlegreyaSans_400Regular.ttf?url';
import italicUrl from '@expo-google-fonts/alegreya-sans/400Regular_Italic/AlegreyaSans_400Regular_Italic.ttf?url';
import boldUrl from '@expo-google-fonts/alegreya-sans/700Bold/AlegreyaSans_700Bold.ttf?url';
import { expose } from 'comlink';
import type { Order } from '../print/core/order.ts';
import type { OnProgress } from '../print/core/pdf.ts';
import type { PaperId } from '../print/core/settings.ts';
import type { FontFiles } from '../print/core/typefaces.ts';
import { planKit, printCalibration, printPlan } from '../print/press.ts';
import type { GameId } from '../rules/games.ts';
import { readPhoto } from './photos.ts';

export type Job =
  | { readonly kind: 'kit'; readonly game: GameId; readonly order: Order }
  | { readonly kind: 'calibration'; readonly paper: PaperId };

async function fetchFont(address: string): Promise<Uint8Array> {
  const response = await fetch(address);
  if (!response.ok) throw new Error('A font could not be loaded.');
  return new Uint8Array(await response.arrayBuffer());
}

async function fetchFonts(): Promise<FontFiles> {
  const [title, body, bold, italic] = await Promise.all([
    fetchFont(titleUrl),
    fetchFont(bodyUrl),
    fetchFont(boldUrl),
    fetchFont(italicUrl),
  ]);
  return { title, body, bold, italic };
}

async function print(job: Job, onProgress: OnProgress): Promise<Blob> {
  const fonts = await fetchFonts();
  const made = await (job.kind === 'calibration'
    ? printCalibration(job.paper, fonts)
    : printPlan(job.order, await planKit(job.game, job.order), fonts, onProgress, readPhoto));
  // Each part is handed to the browser as it comes, which keeps a large file out of this worker's memory.
  const parts: Blob[] = [];
  for await (const part of made instanceof Uint8Array ? [made] : made)
    parts.push(new Blob([part as Uint8Array<ArrayBuffer>]));
  return new Blob(parts);
}

export type Print = typeof print;

expose(print);
