/** What lets a kit be built and played with nothing else to hand. */
import { describe, expect, test } from 'vitest';
import { leavesOf } from '../../src/print/core/drawing.ts';
import { CARD_SIZES } from '../../src/print/core/kit.ts';
import { LAYOUTS } from '../../src/print/core/settings.ts';
import { tableSetUp as heroRealmsTable } from '../../src/print/hero-realms/setup.ts';
import { tableSetUp as heroesFallTable } from '../../src/print/heroes-fall/setup.ts';
import { tableSetUp as hexfallTable } from '../../src/print/hexfall/setup.ts';
import { planKit } from '../../src/print/press.ts';
import { tableSetUp as tenefyrTable } from '../../src/print/tenefyr/setup.ts';
import { GAME_IDS, loadDefinition } from '../../src/rules/games.ts';
import { MAPS } from '../../src/rules/hexfall/board/maps.ts';
import { printKit, rulesSheetOf, SETTINGS, wordsIn } from './press.ts';
import { readPdf } from './read-pdf.ts';

const stockOf = async (game) => (await loadDefinition(game)).stock;

describe.each([
  ['hexfall', /Tiles 19 pieces Standees 26 pieces/, /six-sided die/, /dashed lines are folds/],
  ['hero-realms', /Market deck 80 cards Fire Gems 16 cards/, /8 small coins/, /Hand of 3.*Hand of 5/],
  ['heroes-fall', /Heroes 18 cards Level covers 18 cards/, /no dice or tokens/, /first encounter: 3 cards/],
  ['tenefyr', /Dungeon cards 70 cards/, /glue stick/, /party token on Normal, 9 steps/],
])('the kit of %s', (game, ...wanted) => {
  test('opens with what is in it, what else is needed, how to build it and the table', async () => {
    const { pages } = await planKit(game, { title: game, content: await stockOf(game), settings: SETTINGS });
    const words = wordsIn(pages[0].draw());
    expect(words).toMatch(/In this kit.*You also need.*How to build it.*g\/m².*The table, set up/);
    for (const pattern of wanted) expect(words).toMatch(pattern);
  });

  test.each(LAYOUTS)(
    'says how to give it backs (%s), inside the margins and in type that can be read',
    async (layout) => {
      const { bytes } = await printKit(
        game,
        { layout, flip: 'short', paper: 'letter', size: 'mini' },
        { components: ['guide'] },
      );
      const [{ texts, width, height }, ...rest] = await readPdf(bytes);
      const advice = { duplex: 'short edge', fold: 'Glue the halves', fronts: 'This kit has none' };
      expect(
        texts
          .map(({ text }) => text)
          .join(' ')
          .replace(/\s+/g, ' '),
      ).toContain(advice[layout]);
      expect(texts.filter(({ points }) => points < 6.99)).toEqual([]);
      expect(
        texts.filter(({ left, right, top, bottom }) => Math.min(left, top, width - right, height - bottom) < 4.99),
      ).toEqual([]);
      expect(rest).toEqual([]);
    },
  );
});

test.each(GAME_IDS.slice(1))('a set of %s with no cards still has its opening page', async (game) => {
  const content = { ...(await stockOf(game)), cards: [], heroes: [], dungeon: [] };
  const { pages } = await planKit(game, { title: game, content, settings: SETTINGS });
  expect(wordsIn(pages[0].draw())).toContain('The table, set up');
});

describe('the picture of the table', () => {
  const smallPrint = (drawing) =>
    drawing.shapes
      .filter(({ shapes }) => shapes?.some(({ kind, points }) => kind === 'text' && points < 7))
      .map(wordsIn);

  test.each([2, 3, 4, 5, 6])('seats %i at Hero Realms, with their first hands', async (players) => {
    const table = heroRealmsTable(await stockOf('hero-realms'), players);
    const hands = [...wordsIn(table).matchAll(/Hand of (\d)/g)].map(([, cards]) => Number(cards));
    expect([hands, smallPrint(table)]).toEqual([players === 2 ? [3, 5] : [3, 4, 5, 5, 5, 5].slice(0, players), []]);
  });

  test.each([
    [1, 3],
    [3, 4],
    [6, 7],
  ])('seats %i at Heroes Fall, before an encounter of %i', async (players, cards) => {
    const table = heroesFallTable(await stockOf('heroes-fall'), players);
    expect(wordsIn(table)).toContain(`encounter: ${cards} cards`);
    expect([wordsIn(table).match(/Hand of 7/g).length, smallPrint(table)]).toEqual([players, []]);
  });

  test('seats four at Tenefyr, on the track of their set', async () => {
    const content = { ...(await stockOf('tenefyr')), steps: { easy: 20, normal: 15, hard: 4 } };
    const table = tenefyrTable(content, 4, 'hard', { card: CARD_SIZES.poker, ink: 'low' });
    expect(wordsIn(table)).toContain('on Hard, 4 steps');
    expect([wordsIn(table).match(/Skill/g).length, smallPrint(table)]).toEqual([4, []]);
  });

  test.each(MAPS)('shares out Hexfall’s heroes, with its Grunts on $name', async ({ board, expansion }) => {
    const table = hexfallTable(await stockOf('hexfall'), 2, board);
    const grunts = table.shapes.filter(({ name }) => name === 'goblin-head');
    // One more is in the key.
    expect(grunts).toHaveLength((expansion ? 6 : 3) + 1);
    expect(leavesOf(table.shapes).filter(({ text }) => text === 'Player 2')).toHaveLength(expansion ? 3 : 2);
  });
});

test.each([
  [
    'hexfall',
    [
      /only if it is on its target’s tile/,
      /Choose a difficulty/,
      /End of the round/,
      /a second goes to a hero/,
      /New monsters act at once/,
    ],
  ],
  [
    'hero-realms',
    [/Shuffle the market deck/, /Sacrifice Pile/, /Unspent gold and combat are lost/, /deck is empty/, /Emperor/],
  ],
  [
    'heroes-fall',
    [/shuffle the discards into a new deck/, /never moves to another hero/, /clockwise from the active player/],
  ],
  [
    'tenefyr',
    [/party token .* 11 on Easy, 9 on Normal and 8 on Hard/, /Count heroes, not people/, /Beaten enemies stay gone/],
  ],
])('the rules of %s can be played from, and never send a player to the app', async (game, rules) => {
  const words = await rulesSheetOf(game, await stockOf(game));
  for (const rule of rules) expect(words).toMatch(rule);
  expect(words).not.toMatch(/digital|helper|\btap\b/i);
});

test('a Tenefyr card is reprinted by its loot’s name as by its enemy’s', async () => {
  const { name, loot } = (await stockOf('tenefyr')).cards.find(({ kind }) => kind === 'dungeon');
  const [byEnemy, byLoot] = await Promise.all(
    [name, loot.toUpperCase()].map((id) => printKit('tenefyr', {}, { reprints: [{ id, count: 1 }] })),
  );
  expect(wordsIn(byLoot.plan.pages[0].draw())).toContain(name);
  expect(Buffer.compare(byEnemy.bytes, byLoot.bytes)).toBe(0);
});
