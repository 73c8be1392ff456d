import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ECHO_COIN, heroRealmsWith } from '../support/loops.ts';
import { benchFor } from './support.ts';

const { csv, changed } = await benchFor('hero-realms');

function tableside(command, input) {
  return spawnSync(process.execPath, ['bin/tableside.js', ...command.split(' ')], { input, encoding: 'utf8' });
}

test('cards checks a file and writes it out', () => {
  expect(tableside('cards hero-realms tests/cards/hero-realms.csv')).toMatchObject({
    status: 0,
    stdout: csv,
    stderr: '',
  });
});

test('cards --json gives wording, and names a letter that will not print', () => {
  const { stdout, stderr } = tableside('cards hero-realms - --json', changed({ Ruby: { name: '\u0379' } }));
  expect(JSON.parse(stdout).at(-1)).toMatchObject({
    name: '\u0379',
    cost: null,
    copies: 4,
    primary: 'gold 2',
    wording: expect.stringContaining('Gain 2 gold.'),
  });
  expect(stderr).toMatch(/^note: \u0379: .*“\u0379”/);
});

test('each fault is one line, and nothing is written', () => {
  const { status, stdout, stderr } = tableside(
    'cards hero-realms -',
    changed({ Ruby: { cost: 'x' }, Gold: { type: 'coin' } }),
  );
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^error: Row \d+ \(Gold\).*\nerror: Row \d+ \(Ruby\).*\n$/);
});

test('simulate --cards plays the file’s cards, and refuses a set that cannot be played', () => {
  const command = 'simulate hero-realms --cards - --games 2 --json';
  expect(JSON.parse(tableside(command, changed({ Gold: { primary: 'combat 50' } })).stdout).meanRounds).toBeLessThan(3);
  expect(tableside(command, changed({ Gold: { text: 'Shine.' } }))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cannot be played'),
  });
});

test('cards and simulate name a card that loops', () => {
  const file = heroRealmsWith(ECHO_COIN);
  expect(tableside('cards hero-realms -', file)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('note: “Echo Coin” loops'),
  });
  expect(tableside('simulate hero-realms --cards - --games 3', file).stdout).toMatch(/0 unfinished.*Echo Coin loops/s);
});
