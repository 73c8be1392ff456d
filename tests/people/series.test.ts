import { describe, expect, test } from 'vitest';
import { gamesUpTo, nextGame, scoreInWords, talliesOf } from '../../src/rules/core/series.ts';
import { rematchOf } from '../../src/rules/hero-realms/rematch.ts';
import { playRematchOf as heroesFallRematch } from '../../src/rules/heroes-fall/rematch.ts';
import { playRematchOf as tenefyrRematch } from '../../src/rules/tenefyr/rematch.ts';
import { begun, duel, played } from './support.ts';

const OPEN = { id: 's' };
const scoreOf = (games, series = OPEN) => scoreInWords(talliesOf(games, []), series);

describe('the score', () => {
  const games = [duel('Ann', 'Bo'), duel('Bo', 'Ann'), duel('Ann', 'Bo')];

  test('follows the people, wherever they sit', () => {
    expect([1, 2, 3].map((count) => scoreOf(games.slice(0, count)))).toEqual([
      'Ann leads 1–0',
      'Level at 1–1',
      'Ann leads 2–1',
    ]);
  });

  test('is kept for teams, and for a party against the game', () => {
    expect(
      scoreOf([
        played(
          [
            ['Bo', 'Ann'],
            ['Cy', 'Di'],
          ],
          0,
        ),
      ]),
    ).toBe('Ann and Bo lead 1–0');
    expect(scoreOf([0, -1, -1].map((winner) => played([['Ann', 'Bo']], winner)))).toBe('The game leads 2–1');
  });

  test('counts a game’s own series, up to that game, and nothing unfinished', () => {
    const first = duel('Ann', 'Bo');
    const series = { id: first.id };
    const others = [duel('Bo', 'Ann'), duel('Bo', 'Ann', { series, summary: { scores: undefined } })];
    const second = duel('Ann', 'Bo', { series });
    expect(gamesUpTo(second, [duel('Bo', 'Ann', { series }), second, ...others, first])).toEqual([first, second]);
  });

  test('decides a best of three at two wins, after which a rematch begins another', () => {
    const series = { id: 's', bestOf: 3 };
    expect(nextGame(games.slice(0, 2), series, [], 'fresh').series).toEqual(series);
    expect(scoreOf(games, series)).toBe('Ann wins the series 2–1');
    expect(scoreOf(games, { ...series, bestOf: 5 })).toBe('Ann leads 2–1');
    expect(nextGame(games, series, [], 'fresh').series).toEqual({ id: 'fresh', bestOf: 3 });
  });
});

describe('where the winner stays on', () => {
  test('the first in the queue takes the loser’s seat, and the loser joins its end', () => {
    const next = nextGame([played([['Ann'], ['Bo']], 1)], { id: 's', waiting: ['Cy', 'Di'] }, [], '');
    expect(next).toMatchObject({
      lineup: { names: ['Cy', 'Bo'], people: ['Cy', 'Bo'] },
      series: { waiting: ['Di', 'Ann'] },
    });
  });

  test('of several losers, the one who has sat longest gets up', () => {
    const games = [played([['Ann'], ['Bo'], ['Cy']], 0), played([['Ann'], ['Di'], ['Cy']], 0)];
    expect(nextGame(games, { id: 's', waiting: ['Bo'] }, [], '').lineup.names).toEqual(['Ann', 'Di', 'Bo']);
  });
});

describe('a rematch changes who starts', () => {
  const lineupOf = (names, controllers = []) => ({ names, people: names, controllers });

  test.each([
    ['duel', 2, 1, 0],
    ['free-for-all', 3, 1, 2],
    ['hydra', 4, 0, 2],
    ['emperor', 6, 4, 1],
  ])('in Hero Realms: %s', (format, players, first, next) => {
    const names = [...'abcdef'].slice(0, players);
    expect(rematchOf({ format, names, first }, lineupOf(names)).options.first).toBe(next);
  });

  test('in Heroes Fall, with no roll', async () => {
    const names = ['Ann', 'Bo', 'Cy'];
    const { options } = await begun('heroes-fall', 'play', { names, heroes: 'dealt' });
    for (const first of [0, 1, 2]) {
      const { position } = await begun(
        'heroes-fall',
        'play',
        heroesFallRematch(options, first, lineupOf(names)).options,
      );
      expect(position.state.table.first).toBe((first + 1) % 3);
      expect(position.state.table.steps).not.toContainEqual({ step: 'first-player' });
    }
  });

  test('in Tenefyr, where everyone keeps their hero', async () => {
    const heroes = [
      { card: 'thief', name: 'Ann' },
      { card: 'bard', name: 'Bard' },
    ];
    const { content, options } = await begun('tenefyr', 'play', { heroes });
    expect(tenefyrRematch(content, options, lineupOf(['Ann', ''], ['person', 'master']))).toMatchObject({
      options: { heroes: heroes.toReversed(), people: ['', 'Ann'] },
      controllers: ['master', 'person'],
    });
  });
});
