import preact from '@astrojs/preact';
import { defineConfig, passthroughImageService } from 'astro/config';
import { startChunks } from './scripts/chunks.ts';
import { offline } from './scripts/offline.ts';
import { namedRelay, releaseOf } from './scripts/sharing.ts';

/** As docs/hosting.md states them. The CSS is compiled down to these, with prefixes. */
const OLDEST_BROWSERS = ['safari16.4', 'ios16.4', 'chrome111', 'firefox125'];

const relay = namedRelay(process.env.TABLESIDE_RELAY);

export default defineConfig({
  output: 'static',
  image: { service: passthroughImageService() },
  devToolbar: { enabled: false },
  build: { inlineStylesheets: 'never' },
  // Whatever Preact's plugin includes goes through Babel, which is slow.
  integrations: [preact({ include: '**/*.tsx' }), startChunks(), offline()],
  experimental: {
    csp: {
      directives: [
        "default-src 'self'",
        `connect-src 'self' ${relay ? new URL(relay).origin : ''}`,
        "img-src 'self' blob:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
      ],
    },
  },
  vite: {
    define: { RELEASE: JSON.stringify(releaseOf('src')), NAMED_RELAY: JSON.stringify(relay) },
    // They are all in /licences.txt.
    esbuild: { legalComments: 'none' },
    // Named as the pages' own, so that a font or a picture that both use is one file.
    worker: { format: 'es', rollupOptions: { output: { assetFileNames: '_astro/[name].[hash][extname]' } } },
    build: {
      assetsInlineLimit: 0,
      // Otherwise a page waits for the two dozen sheets of all that it might come to show.
      cssCodeSplit: false,
      // The lists of files to fetch ahead weigh 2 kB a page, for sheets that the service worker has already stored.
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1200,
      target: 'es2022',
      cssMinify: 'lightningcss',
      cssTarget: OLDEST_BROWSERS,
    },
  },
});
