import preact from '@astrojs/preact';
import { defineConfig, passthroughImageService } from 'astro/config';
import { sharedChunk } from './scripts/chunks.ts';
import { offline } from './scripts/offline.ts';

export default defineConfig({
  output: 'static',
  image: { service: passthroughImageService() },
  devToolbar: { enabled: false },
  build: { inlineStylesheets: 'never' },
  integrations: [preact(), sharedChunk(), offline()],
  experimental: {
    csp: {
      directives: [
        "default-src 'self'",
        "img-src 'self' blob:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
      ],
    },
  },
  vite: {
    worker: { format: 'es' },
    build: { assetsInlineLimit: 0, reportCompressedSize: false, chunkSizeWarningLimit: 1200, target: 'es2022' },
  },
});
