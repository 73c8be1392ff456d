/** Runs Astro's own command line with its telemetry off, in a way that also works on Windows. */
process.env.ASTRO_TELEMETRY_DISABLED = '1';
await import(new URL('astro.js', import.meta.resolve('astro/package.json')).href);

export {};
