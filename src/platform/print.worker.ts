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

async function print(job: Job, onProgress: OnProgress): Promise<Uint8Array> {
  const fonts = await fetchFonts();
  if (job.kind === 'calibration') return printCalibration(job.paper, fonts);
  return printPlan(job.game, job.order, await planKit(job.game, job.order), fonts, onProgress, readPhoto);
}

export type Print = typeof print;

expose(print);
