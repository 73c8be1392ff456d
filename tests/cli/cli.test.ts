import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const tableside = (...words) => spawnSync(process.execPath, ['bin/tableside.js', ...words], { encoding: 'utf8' });

test('--help lists every command', () => {
  expect(
    tableside('--help')
      .stdout.match(/^ {2}[a-z]+/gm)
      .map((line) => line.trim()),
  ).toEqual(expect.arrayContaining(['serve', 'print', 'cards', 'rules', 'simulate']));
});

test('simulate --json reports the same games for the same seed, with rivals changing seats', () => {
  const run = () =>
    JSON.parse(tableside('simulate', 'hero-realms', '--games', '6', '--bots', 'veteran,random', '--json').stdout);
  const { seconds, ...report } = run();
  expect(seconds).toBeGreaterThan(0);
  expect(report).toMatchObject({ games: 6, unfinished: 0, wins: [6, 0], winsBySeat: [3, 3] });
  expect(report.inputs).toBeGreaterThan(report.meanRounds);
  expect(run()).toMatchObject(report);
});

test('rules --json gives the best answer first', () => {
  const [best] = JSON.parse(tableside('rules', 'hexfall', 'what if we run out of grunts', '--json').stdout);
  expect(best).toMatchObject({
    id: 'out-of-figures',
    title: expect.any(String),
    text: expect.any(String),
    house: true,
  });
});

test.each([
  [['simulat'], /unknown command/],
  [['simulate', 'hexfal'], /hexfall/],
  [['simulate', 'hexfall', '--games', '0'], /whole number/],
  [['simulate', 'hexfall', '--map', 'moon'], /moon/],
  [['simulate', 'hero-realms', '--bots', 'veteran,genius'], /no bot called "genius"/],
  [['rules', 'chess', 'castling'], /chess/],
  [['serve', '--port', 'x'], /whole number/],
])('%j is refused in one line', (words, message) => {
  const { status, stdout, stderr } = tableside(...words);
  expect(status).not.toBe(0);
  expect(stdout).toBe('');
  expect(stderr).toMatch(message);
  expect(stderr.trimEnd()).not.toContain('\n');
});
