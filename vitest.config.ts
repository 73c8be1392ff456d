import { defineConfig } from 'vitest/config';

export default defineConfig({
  // No test is timed: the limit only ends one that hangs.
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    isolate: false,
    maxWorkers: '100%',
  },
});
