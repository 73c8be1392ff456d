import { describe, expect, test } from 'vitest';
import { leavesOf } from '../../src/print/core/drawing.ts';
import { SCREEN_STYLE } from '../../src/print/core/kit.ts';
import { COLOURS, hueOf } from '../../src/print/core/palette.ts';
import { materialOf } from '../../src/print/core/relief.ts';
import { sceneIn } from '../../src/print/core/scene.ts';
import { boundsOf, overlaps } from '../../src/print/core/shapes.ts';
import { loadFaces } from '../../src/print/kits.ts';
import { CARD_GAMES } from '../../src/rules/cards/card-format.ts';
import { range } from '../../src/rules/core/lists.ts';
import { loadDefinition } from '../../src/rules/games.ts';

const BOX = { x: 0, y: 0, width: 57, height: 40 };
const sceneOf = (name, colour = COLOURS.blue) => sceneIn(BOX, { name, colour, icon: 'x' });

test('a name always gives one scene, and other names give others, near its colour', () => {
  const scenes = range(40).map((index) => sceneOf(`Card ${index}`));
  expect(sceneOf('Card 0')).toEqual(scenes[0]);
  expect(new Set(scenes.map((scene) => JSON.stringify(scene))).size).toBe(40);
  const strays = scenes.map(([sky]) => Math.abs(hueOf(sky.glow.to).hue - hueOf(COLOURS.blue).hue));
  expect(Math.max(...strays)).toBeLessThan(25);
  expect(Math.max(...strays)).toBeGreaterThan(10);
});

describe.each(CARD_GAMES)('every card of %s', (game) => {
  test.each([undefined, 'figures', 'words'])('has a scene, with no words over its figure (%s)', async (detail) => {
    const [faces, { stock }] = await Promise.all([loadFaces(game), loadDefinition(game)]);
    const faults = faces(stock).flatMap(({ name, draw }) => {
      const { shapes } = draw({ ...SCREEN_STYLE, detail });
      const figure = shapes.find(({ clip }) => clip)?.shapes.findLast(({ kind }) => kind === 'picture');
      if (!figure) return `${name} has no scene`;
      const picture = { ...figure, width: figure.size, height: figure.size };
      // The loot end of a card is turned round, below the picture.
      const upright = shapes.filter(({ turn }) => !turn);
      const words = leavesOf(upright).filter(({ kind, text }) => kind === 'text' && /\p{L}{3}/u.test(text));
      return words
        .filter(({ x, y, width }) =>
          overlaps(
            picture,
            boundsOf([
              { x, y },
              { x: x + width, y: y - 1 },
            ]),
          ),
        )
        .map(({ text }) => `${name}: ${text}`);
    });
    expect(faults).toEqual([]);
  });

  test.each(['figures', 'words'])('keeps its words to the part that a fan leaves showing (%s)', async (detail) => {
    const [faces, { stock }] = await Promise.all([loadFaces(game), loadDefinition(game)]);
    const hidden = faces(stock).filter(({ draw }) => {
      const { shapes, width } = draw({ ...SCREEN_STYLE, detail, showing: 0.6 });
      return leavesOf(shapes).some((leaf) => leaf.kind === 'text' && leaf.x + leaf.width > 0.61 * width);
    });
    expect(hidden.map(({ name }) => name)).toEqual([]);
  });
});

test('a picture is made of what its whole name says, or else its last known word, or else ivory', () => {
  expect(materialOf('wolf-trap')).toBe(materialOf('plain-dagger'));
  expect(materialOf('wolf-head')).toBe(materialOf('rock-golem'));
  expect(materialOf('daemon-skull')).toBe(materialOf('hearts'));
  expect(materialOf('constructor')).toBe(materialOf('death-skull'));
  expect(new Set(['plain-dagger', 'rock-golem', 'hearts', 'death-skull'].map(materialOf)).size).toBe(4);
});
