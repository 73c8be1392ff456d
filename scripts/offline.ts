import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'vite';
import { getManifest } from 'workbox-build';

/** Bundles the service worker with a list of every file in a built site. */
export async function buildServiceWorker(outDir: string): Promise<void> {
  const { manifestEntries, warnings } = await getManifest({
    globDirectory: outDir,
    globPatterns: ['**/*'],
    globIgnores: ['sw.js'],
    dontCacheBustURLsMatching: /^_astro\//,
  });
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { PRECACHE: JSON.stringify(manifestEntries), 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir,
      emptyOutDir: false,
      lib: { entry: 'src/platform/service-worker.ts', formats: ['iife'], name: 'worker', fileName: () => 'sw.js' },
    },
  });
}

export function offline(): AstroIntegration {
  return { name: 'offline', hooks: { 'astro:build:done': ({ dir }) => buildServiceWorker(fileURLToPath(dir)) } };
}
