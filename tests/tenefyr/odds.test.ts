import { expect, test } from 'vitest';
import kit from '../../src/bots/tenefyr/index.ts';
import { fightChance } from '../../src/bots/tenefyr/odds.ts';
import { createRng, pick } from '../../src/rules/core/chance.ts';
import { clone } from '../../src/rules/core/json.ts';
import { range, sumBy, tally } from '../../src/rules/core/lists.ts';
import { handOdds, redrawOdds } from '../../src/rules/tenefyr/engine/odds.ts';
import { fight, loot, village, WIN } from './arrange.ts';

/** Has the engine play out every order of cards, and gives each finished fight with its chance. */
function endings(game, start, move, choose = () => ({ type: 'keep' })) {
  const state = clone(start);
  game.apply(state, move);
  if (state.fight.result !== 'open') return [{ fight: state.fight, chance: 1 }];
  const prompt = game.next(state);
  if (prompt.kind === 'choice') return endings(game, state, choose({ ...prompt, view: state }), choose);
  return [...tally(prompt.from)].flatMap(([card, copies]) =>
    endings(game, state, card, choose).map(({ fight, chance }) => ({
      fight,
      chance: (chance * copies) / prompt.from.length,
    })),
  );
}

const chanceOfWinning = (ways) => sumBy(ways, ({ fight, chance }) => (fight.result === 'won' ? chance : 0));

const EXTRA = [
  loot('draw', 1, { type: 'draw', amount: 1 }),
  loot('rally', 1, { type: 'rally', amount: 1 }),
  loot('echo', 1, { type: 'echo' }),
  loot('gambit', 1, { type: 'gambit', amount: 2 }),
  loot('finish', 0, { type: 'finish', amount: 3 }),
];
const RULES = [
  undefined,
  { type: 'enrage', amount: 2 },
  { type: 'curse', amount: 2 },
  { type: 'cap', amount: 2 },
  { type: 'hand', amount: 2 },
  { type: 'ambush', amount: 1 },
  { type: 'silence' },
];

test.each(RULES)('the odds agree with the engine over every order of cards: rule %j', (rule) => {
  const rng = createRng(JSON.stringify({ rule }));
  const deck = (size) => range(size).map(() => pick(['0', '0', '1', '3', ...EXTRA.map(({ id }) => id)], rng));
  const seen = [];
  for (const sizes of [
    [7, 4],
    [7, 4],
    [8, 4],
    [6, 4, 2],
  ]) {
    const decks = sizes.map((size) => deck(size).join(' '));
    const { game, state, cards, play } = fight({ strength: 7, rule, extra: EXTRA, decks });
    while (state.step === 'draw') play(pick(game.next(state).from, rng));
    const odds = handOdds(cards, state);
    const { wins } = kit.odds(cards.content, state);
    const { veteran } = kit.bots(cards.content);
    const [keep, skill, redraw] = ['keep', 'skill', 'redraw'].map((type) => endings(game, state, { type }));

    for (const [type, ways] of Object.entries({ keep, skill, redraw })) {
      const powers = ways.map(({ fight }) => fight.turns[0].power);
      const exact = chanceOfWinning(endings(game, state, { type }, veteran));
      expect(Math.abs(wins[type] - exact)).toBeLessThan(0.08);
      expect(odds[type]).toMatchObject({ least: Math.min(...powers), most: Math.max(...powers) });
      seen.push(exact);
    }
    const chanceAbove = (power) => sumBy(redraw, ({ fight, chance }) => (fight.turns[0].power > power ? chance : 0));
    expect(odds.comparison.better).toBeCloseTo(
      sumBy(keep, ({ fight, chance }) => chance * chanceAbove(fight.turns[0].power)),
      9,
    );
  }
  expect(seen.some((chance) => chance > 0 && chance < 1)).toBe(true);
});

test('the table’s odds agree with counting every hand of three', () => {
  const deck = [0, 0, 0, 1, 1, 1, 1, 2, 3, 5];
  const hands = deck.flatMap((first, a) =>
    deck.flatMap((second, b) => deck.flatMap((third, c) => (a < b && b < c ? first + second + third : []))),
  );
  for (const held of range(11)) {
    const share = (fits) => expect.closeTo(hands.filter(fits).length / hands.length, 9);
    expect(redrawOdds(deck, held)).toEqual({
      better: share((hand) => hand > held),
      same: share((hand) => hand === held),
      worse: share((hand) => hand < held),
    });
  }
});

test('a short deck is drawn whole, and a certainty is exactly 1', () => {
  expect(redrawOdds([2, 1], 2)).toEqual({ better: 1, same: 0, worse: 0 });
  expect(redrawOdds([1, 1, 1, 2, 2, 3, 7], 2).better).toBe(1);
});

test('a fight that a later hero wins by redrawing is not shown as a long shot', () => {
  const { state, cards, play, heroes } = fight({ strength: 9, decks: ['0 0 0', '0 0 0 0 0 0 0 0 9'] });
  for (const hero of heroes) hero.skill = null;
  play('0 0 0');
  const odds = kit.odds(cards.content, state);
  expect(odds.wins.keep).toBeGreaterThan(0.99);
  expect(odds.wins.keep, 'trials are no certainty').toBeLessThan(1);
});

test('the last hand’s chance is exact', () => {
  const extra = [loot('draw', 0, { type: 'draw', amount: 1 })];
  const { state, cards, play } = fight({ strength: 9, extra, decks: ['0', 'draw 0 0 0 0 9'] });
  play('0 keep draw 0 0');
  expect(kit.odds(cards.content, state).wins.keep).toBeCloseTo(1 / 3, 9);
});

test('a lost fight is not mistaken for the boss’s, which follows at once', () => {
  const { game, state, cards, play } = village({ decks: ['0 0 0 9 9 9', ''] });
  Object.assign(state, { steps: 1, noRedraw: true });
  for (const hero of state.heroes) hero.skill = null;
  play(0, '0 0 0');
  expect(fightChance(game, cards, state, 'keep')).toBeLessThan(0.01);
});

test('the hint’s chance against the next enemy is that of the fight itself', () => {
  const { game, state, cards, play, heroes } = fight({ strength: 9, decks: ['9 9 9 9 0 0 0 0 0', ''], noRedraw: true });
  for (const hero of heroes) hero.skill = null;
  play(WIN);
  const { reason } = kit.hint(cards.content, { ...game.next(state), view: state, rng: createRng('hint') });
  const shown = Number(/beats the next enemy (\d+)%/.exec(reason)[1]);
  expect(Math.abs(shown - 50), 'one 9 among six cards, and a hand of three').toBeLessThan(8);
});

test('a deck with too many ways to count still has its chances of winning, the same each time', () => {
  const extra = range(24).map((power) => loot(`card-${power}`, power, { type: 'draw', amount: 2 }));
  const { state, cards, play } = fight({ strength: 99, extra, decks: [extra.map(({ id }) => id).join(' '), '0'] });
  play('card-0 card-1 card-2');
  const odds = kit.odds(cards.content, state);
  expect(odds).toMatchObject({ hand: null, wins: { keep: expect.closeTo(1, 2) } });
  expect(kit.odds(cards.content, clone(state))).toEqual(odds);
});
