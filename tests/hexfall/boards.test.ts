import * as v from 'valibot';
import { expect, test } from 'vitest';
import { fit } from '../../src/components/games/hexfall/board/geometry.ts';
import { createRng } from '../../src/rules/core/chance.ts';
import { clone } from '../../src/rules/core/json.ts';
import { boardOf, distanceToAny, parseBoard } from '../../src/rules/hexfall/board/board.ts';
import { dealBoard, makeBoard } from '../../src/rules/hexfall/board/laying.ts';
import { faultOf } from '../../src/rules/hexfall/board/layouts.ts';
import { MAPS } from '../../src/rules/hexfall/board/maps.ts';
import { STOCK } from '../../src/rules/hexfall/engine/content.ts';
import { contentSchema } from '../../src/rules/hexfall/engine/schemas.ts';
import { makeBoardLink, readBoardLink } from '../../src/transfer/board-link.ts';

test.each([
  ['basic', 19, [1, 1, 1]],
  ['bottleneck', 19, [3, 4, 4]],
  ['there-and-back', 18, [2, 2, 2]],
  ['arrowhead', 19, [3, 3, 4]],
  ['crossroads', 19, [1, 1, 1]],
  ['trident-pass', 19, [1, 1, 1]],
  ['pilgrims-road', 27, [4, 4, 4]],
  ['hollow-crown', 27, [3, 3, 3]],
])('%s has %i tiles, with portals %j from a village', (id, tiles, steps) => {
  const { board: code, expansion } = MAPS.find((map) => map.id === id);
  const board = boardOf(code);
  expect([faultOf(code, expansion), board.tiles.length]).toEqual([undefined, tiles]);
  expect(board.sites.portal.map((portal) => distanceToAny(board, portal, board.sites.village)).sort()).toEqual(steps);
  expect(makeBoard(parseBoard(code))).toBe(code);
});

test.each([false, true])(
  'random boards (expansion: %s) are connected, complete and varied, and unfair ones are not filtered',
  (expansion) => {
    const codes = Array.from({ length: 50 }, (_, seed) => dealBoard(expansion, createRng(`${seed}`)));
    for (const code of codes)
      expect([faultOf(code, expansion), parseBoard(code).length]).toEqual([undefined, expansion ? 27 : 19]);
    expect(new Set(codes).size).toBe(50);
    const isUnfair = ({ sites, distance }) =>
      sites.village.every((village) => sites.portal.some((portal) => distance(village, portal) === 1));
    expect(
      Array.from({ length: 200 }, (_, seed) => boardOf(dealBoard(expansion, createRng(`${seed}`)))).some(isUnfair),
    ).toBe(true);
  },
);

test.each([
  ['PPVVVRo', 'The board is missing 1 portal and 2 ruins.'],
  ['PPPPVVVRRR', 'It has 1 portal too many.'],
  ['PPPVVV_RRR', 'Its tiles are not all connected.'],
  ['PPPVVVRRRx', '“x” does not stand for any tile.'],
  ['', 'The board has no tiles.'],
  [`PPPVVVRRR${'o'.repeat(52)}`, 'The board has 61 tiles, and the most is 60.'],
  ['PPPVVVRRRT', 'The board is missing 1 temple.'],
])('a link to the board "%s" is refused: %s', async (board, message) => {
  await expect(readBoardLink(await makeBoardLink({ name: 'Ours', board }))).rejects.toThrow(message);
});

test('a link carries a board and its name, and one cut short says so', async () => {
  const shared = { name: 'Zoë’s <b>pass</b>', board: MAPS[6].board };
  const link = await makeBoardLink(shared);
  expect(await readBoardLink(link)).toEqual(shared);
  await expect(readBoardLink(link.slice(0, -4))).rejects.toThrow('cut short');
});

test('an impossible figure is refused by name', () => {
  const content = clone(STOCK);
  content.heroes.mage.health = 0;
  expect(v.getDotPath(v.safeParse(contentSchema, content).issues[0])).toBe('heroes.mage.health');
});

test('a board is shown whole in its room, and a long one turns to fit', () => {
  for (const { board } of MAPS) {
    const { layout, scale } = fit(parseBoard(board), 304, 216, true);
    expect(Math.max((scale * layout.width) / 304, (scale * layout.height) / 216)).toBeCloseTo(1);
  }
  const { layout } = fit(parseBoard('PPPVVVRRR'), 600, 200, true);
  expect(layout.width).toBeGreaterThan(layout.height);
});
