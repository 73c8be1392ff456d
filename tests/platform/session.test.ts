import { effect } from '@preact/signals';
import { expect, test } from 'vitest';
import { Session } from '../../src/platform/session.ts';
import { keepingIdentity } from '../../src/rules/core/json.ts';
import { Match } from '../../src/rules/core/match.ts';
import { loadDefinition } from '../../src/rules/games.ts';
import { hostOf } from '../support/host.ts';

async function duel(names = ['Ann', 'Bo']) {
  const { play, stock } = await loadDefinition('hero-realms');
  const game = play.create(stock);
  const options = { format: 'duel', names, first: 0 };
  const match = Match.start(game, {
    mode: 'play',
    options,
    seed: 's',
    controllers: ['person', 'novice'],
    byHand: false,
  });
  const link = hostOf(match).connect();
  const throughJson = (value) => JSON.parse(JSON.stringify(value));
  const channel = {
    welcome: throughJson(link.welcome),
    listen: (receive) => link.listen((message) => receive(throughJson(message))),
    send: (intent) => link.send(throughJson(intent)),
  };
  return new Session(channel, game);
}

test('an input replaces only the parts of a view that changed, though it came as JSON', async () => {
  const session = await duel();
  const { view, log } = session;
  session.play({ type: 'play-all' });
  expect(session.view.players[0]).not.toBe(view.players[0]);
  expect(session.view.players[1]).toBe(view.players[1]);
  expect(session.view.market).toBe(view.market);
  expect(session.log[0]).toBe(log[0]);
});

test('what reads one part is not run again for another', async () => {
  const session = await duel();
  const runs = { view: 0, seating: 0 };
  for (const part of ['view', 'seating']) effect(() => void (session[part] && runs[part]++));
  session.play({ type: 'no-such-move' });
  expect(session.remark.value.text).toMatch(/cannot be done/);
  session.play({ type: 'play-all' });
  expect(runs).toEqual({ view: 2, seating: 1 });
});

test('a right-to-left name is set apart from the numbers beside it', async () => {
  const session = await duel(['Ann', 'דן כהן']);
  const [{ text }] = session.linesOf([{ type: 'wounded', seat: 1, amount: 7, from: 50, to: 43, rule: 'attacking' }]);
  expect(text).toBe('7 damage to \u2068דן כהן\u2069: 50 → 43.');
});

test.each([
  [[1, 2], [1]],
  [[1], [1, 2]],
  [{ a: 1 }, { b: undefined }],
  [{ 0: 1 }, [1]],
  [{ a: null }, { a: {} }],
])('keeping identity from %j still gives %j', (previous, next) => {
  expect(keepingIdentity(previous, next)).toStrictEqual(next);
});
