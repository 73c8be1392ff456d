/** Cards with a 12-megapixel photo each, from their files to a PDF, in the app and on the command line. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { createRng } from '../../src/rules/core/chance.ts';
import { range, sumBy } from '../../src/rules/core/lists.ts';
import { importFile, press, show } from '../cards/page.ts';
import { expect, test } from '../support/browser.ts';

const SIZES = [100, 1000];
const LIMITS = { printSeconds: 30, growth: 12, peakMB: 1000, longestTaskMs: 250 };

/** Noise at every scale, which compresses about as a photograph does. */
function photograph() {
  const rng = createRng('photograph');
  const context = createCanvas(4000, 3000).getContext('2d');
  for (const [across, opacity] of [
    [8, 1],
    [40, 0.35],
    [200, 0.2],
    [800, 0.1],
    [4000, 0.07],
  ]) {
    const layer = createCanvas(across, 0.75 * across).getContext('2d');
    const noise = layer.createImageData(across, 0.75 * across);
    for (let at = 0; at < noise.data.length; at += 4) {
      const light = rng.below(200);
      noise.data.set([light + rng.below(56), light + rng.below(56), light, 255], at);
    }
    layer.putImageData(noise, 0, 0);
    context.globalAlpha = opacity;
    context.drawImage(layer.canvas, 0, 0, 4000, 3000);
  }
  return context.canvas.toBuffer('image/jpeg', 92);
}

/** Each photo has its own quantisation table, and so its own pixels: no two are stored as one. */
function writeSet(folder, count, photo) {
  mkdirSync(folder, { recursive: true });
  const table = photo.indexOf(Buffer.from([0xff, 0xdb])) + 5;
  for (const index of range(count)) {
    const own = Buffer.from(photo);
    for (const [place, digit] of [...String(index).padStart(3, '0')].entries()) own[table + 1 + place] += Number(digit);
    writeFileSync(join(folder, `Card ${index}.jpg`), own);
  }
  const rows = range(count).map((index) => `Card ${index},action,${1 + (index % 8)},combat ${1 + (index % 5)}`);
  return ['name,type,cost,primary', ...rows].join('\n');
}

/** Returns a function that gives the seconds since. */
function stopwatch() {
  const start = performance.now();
  return () => Math.round((performance.now() - start) / 100) / 10;
}

/** Watches some processes, and returns a function that gives what they took. Only Linux counts shared memory once. */
function watch(processIds) {
  const fields = `pid=,time=,${process.platform === 'linux' ? 'pss' : 'rss'}=`;
  const seconds = new Map();
  let peakMB = 0;
  const timer = setInterval(async () => {
    const { stdout } = spawnSync('ps', ['-o', fields, '-p', (await processIds()).join()], { encoding: 'utf8' });
    const rows = [...stdout.matchAll(/(\d+) +(\S+) +(\d+)/g)];
    for (const [, id, time] of rows)
      seconds.set(
        id,
        time.split(':').reduce((sum, part) => 60 * sum + Number(part), 0),
      );
    peakMB = Math.max(peakMB, Math.round(sumBy(rows, (row) => Number(row[3])) / 1000));
  }, 500);
  return () => {
    clearInterval(timer);
    return { cpuSeconds: Math.round(sumBy([...seconds.values()], Number)), peakMB };
  };
}

async function inTheApp(page, csv, folder, count) {
  await page.goto('hero-realms/cards/');
  await importFile(page, csv);
  await press(page, 'Keep as a new set');
  await page.getByText(/^Kept/).waitFor();
  await show(page, 'Pictures');
  const browser = await page.context().browser().newBrowserCDPSession();
  const usage = watch(async () => (await browser.send('SystemInfo.getProcessInfo')).processInfo.map(({ id }) => id));
  await page.evaluate(() => {
    window.longestTask = 0;
    new PerformanceObserver((tasks) => {
      window.longestTask = Math.max(window.longestTask, ...tasks.getEntries().map(({ duration }) => duration));
    }).observe({ type: 'longtask' });
  });
  const importing = stopwatch();
  await page.getByLabel('A folder').setInputFiles(folder, { timeout: 0 });
  await page.getByText(`${count} pictures in place.`).waitFor({ timeout: 0 });
  const importSeconds = importing();
  const longestTaskMs = await page.evaluate(() => window.longestTask);
  const printing = stopwatch();
  await page.getByRole('link', { name: 'Print' }).click();
  const download = page.waitForEvent('download', { timeout: 0 });
  await page.getByRole('button', { name: 'Make PDF' }).click({ timeout: 0 });
  const pdf = await (await download).path();
  const printSeconds = printing();
  return {
    importSeconds,
    longestTaskMs,
    printSeconds,
    ...usage(),
    pdfMB: Math.round(statSync(pdf).size / 1e6),
  };
}

async function onTheCommandLine(csv, folder) {
  const out = join(folder, 'cards.pdf');
  const command = ['bin/tableside.js', 'print', 'hero-realms', '--cards', '-', '--pictures', folder, '--out', out];
  const printing = stopwatch();
  const run = spawn(process.execPath, command, { stdio: ['pipe', 'ignore', 'ignore'] });
  const children = () => spawnSync('pgrep', ['-P', run.pid], { encoding: 'utf8' }).stdout.match(/\d+/g) ?? [];
  const usage = watch(() => [run.pid, ...children()]);
  run.stdin.end(csv);
  const [status] = await once(run, 'exit');
  const figures = { printSeconds: printing(), ...usage() };
  expect(status).toBe(0);
  return { ...figures, pdfMB: Math.round(statSync(out).size / 1e6) };
}

const WAYS = {
  'in the app': inTheApp,
  'on the command line': (_, csv, folder) => onTheCommandLine(csv, folder),
};

for (const [way, measure] of Object.entries(WAYS)) {
  test(way, async ({ playwright, launchOptions, baseURL }, { outputDir }) => {
    test.setTimeout(0);
    const photo = photograph();
    const results = {};
    for (const count of SIZES) {
      const folder = join(outputDir, 'photos');
      // A profile on disk, as a person has: a private one keeps its whole database in memory.
      const context = await playwright.chromium.launchPersistentContext(join(outputDir, 'profile'), {
        ...launchOptions,
        baseURL,
      });
      try {
        results[count] = await measure(await context.newPage(), writeSet(folder, count, photo), folder, count);
      } finally {
        await context.close();
        rmSync(outputDir, { recursive: true });
      }
    }
    console.log(`\n${way}, with photos of ${(photo.length / 1e6).toFixed(1)} MB`);
    console.table(results);
    const [few, many] = SIZES.map((count) => results[count]);
    expect.soft(few.printSeconds).toBeLessThan(LIMITS.printSeconds);
    expect.soft(few.longestTaskMs ?? 0).toBeLessThan(LIMITS.longestTaskMs);
    // By the clock, growth would mostly measure what else the machine was doing.
    expect.soft(many.cpuSeconds / few.cpuSeconds).toBeLessThan(LIMITS.growth);
    expect.soft(Math.max(few.peakMB, many.peakMB)).toBeLessThan(LIMITS.peakMB);
  });
}
