import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'vite';
import { getManifest } from 'workbox-build';

/** Builds the service worker last, once there is a list of every file for it to store. */
export function offline(): AstroIntegration {
  return {
    name: 'offline',
    hooks: {
      'astro:build:done': async ({ dir }) => {
        const outDir = fileURLToPath(dir);
        const { manifestEntries, warnings } = await getManifest({
          globDirectory: outDir,
          globPatterns: ['**/*'],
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
            lib: {
              entry: 'src/platform/service-worker.ts',
              formats: ['iife'],
              name: 'worker',
              fileName: () => 'sw.js',
            },
          },
        });
      },
    },
  };
}
