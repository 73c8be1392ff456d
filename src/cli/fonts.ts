import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { FontFiles } from '../print/core/typefaces.ts';

export function readFonts(): FontFiles {
  const read = (file: string): Uint8Array =>
    readFileSync(createRequire(import.meta.url).resolve(`@expo-google-fonts/${file}`));
  return {
    title: read('alegreya/700Bold/Alegreya_700Bold.ttf'),
    body: read('alegreya-sans/400Regular/AlegreyaSans_400Regular.ttf'),
    bold: read('alegreya-sans/700Bold/AlegreyaSans_700Bold.ttf'),
    italic: read('alegreya-sans/400Regular_Italic/AlegreyaSans_400Regular_Italic.ttf'),
  };
}
