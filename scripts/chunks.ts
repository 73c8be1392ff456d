/**
 * Joins the scripts that games start with into a few files. Left to itself the bundler makes up to fifty for one
 * page, and on a slow phone each costs more to ask for than to run.
 */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { AstroIntegration } from 'astro';
import type { Plugin, Rollup } from 'vite';
import { GAME_IDS } from '../src/rules/games.ts';

const PAGES = /^[^\0]*\/(Table|Play|Hexfall)Page\.tsx$/;
/** What some of them fetch at once. */
const PARTS = /\/(RefereedRound\.tsx|useDirector\.ts)$/;

/** All that these import is in the one file that every page has. Each set-up form soon asks for the last few. */
const SHARED = [
  /@astrojs\/preact\/dist\/client\.js|vite\/preload-helper|src\/platform\/gestures\.ts/,
  /src\/components\/(site\/UpdateNotice|shell\/(Frame|GamePage)|tabletop\/Avatar|ui\/(Opened|memo))\.tsx/,
  /shell\/director\/places\.ts|lucide-preact\/.*\/(info|pencil)\.mjs/,
  /src\/components\/(shell\/setup\/(SeatRow|SetupForm|useRoster)|ui\/(Segmented|Select|Switch))\.tsx?/,
];

/**
 * Each module's file is named for the pages and parts that need it. A game's own modules are kept apart from the rest, which
 * another game's sheets may ask for.
 */
function filesOf({ getModuleIds, getModuleInfo }: Rollup.ManualChunkMeta): Map<string, string> {
  const ids = [...getModuleIds()].sort();
  function neededBy(roots: readonly string[]): Set<string> {
    const needed = new Set(roots);
    for (const id of needed) for (const imported of getModuleInfo(id)?.importedIds ?? []) needed.add(imported);
    return needed;
  }
  const shared = neededBy(ids.filter((id) => SHARED.some((pattern) => pattern.test(id))));
  const [pages = [], parts = []] = [PAGES, PARTS].map((pattern) =>
    ids.filter((id) => pattern.test(id)).map((id) => neededBy([id])),
  );
  const files = new Map<string, string>();
  for (const id of ids) {
    const owner = GAME_IDS.find((game) => id.includes(`/${game}/`));
    const starts = owner && pages.some((page) => page.has(id)) ? pages : [...pages, ...parts];
    const needers = starts.flatMap((needed, start) => (needed.has(id) ? start : []));
    if (shared.has(id)) files.set(id, 'start-shared');
    else if (needers.length > 0) files.set(id, `start-${owner ?? 'common'}-${needers.join('')}`);
  }
  return files;
}

/** Has Chromium compile these files on another thread as they arrive, and not in the first draw and the first taps. */
const compiledAhead: Plugin = {
  name: 'compiled-ahead',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.name.startsWith('start-'))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

/** Nothing is fetched ahead, but Vite would still give every page its code for doing so. */
const noPreloader: Plugin = {
  name: 'no-preloader',
  enforce: 'pre',
  load: (id) => (id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load();' : undefined),
};

/** The icon library's index imports all of its two thousand icons, which every page would then seem to need. */
function iconsOneByOne(): Plugin {
  const index = resolve('node_modules/lucide-preact/dist/esm/lucide-preact.mjs');
  const exports = readFileSync(index, 'utf8');
  const fileOf = (icon: string): string =>
    resolve(index, '..', new RegExp(` as ${icon}\\b.* from '(.*)'`).exec(exports)?.[1] ?? icon);
  const importsOf = (_: string, icons: string): string =>
    icons.replace(/(\w+),?/g, (_, icon) => `import ${icon} from ${JSON.stringify(fileOf(icon))};`);
  return {
    name: 'icons-one-by-one',
    enforce: 'pre',
    transform: (code, id) =>
      id.endsWith('.tsx') ? code.replace(/import \{([\w\s,]+)\} from ['"]lucide-preact['"];/, importsOf) : undefined,
  };
}

export function startChunks(): AstroIntegration {
  let files: Map<string, string> | undefined;
  const manualChunks: Rollup.GetManualChunk = (id, graph) => {
    files ??= filesOf(graph);
    return files.get(id);
  };
  const bundling = {
    plugins: [iconsOneByOne(), noPreloader, compiledAhead],
    build: { rollupOptions: { output: { manualChunks } } },
  };
  return {
    name: 'start-chunks',
    hooks: {
      'astro:build:setup': ({ target, updateConfig }) => {
        if (target === 'client') updateConfig(bundling);
      },
    },
  };
}
