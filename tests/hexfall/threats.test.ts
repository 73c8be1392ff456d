import { describe, expect, test } from 'vitest';
import { createRng, pick } from '../../src/rules/core/chance.ts';
import { clone } from '../../src/rules/core/json.ts';
import { range, sumBy } from '../../src/rules/core/lists.ts';
import { boardOf } from '../../src/rules/hexfall/board/board.ts';
import { optionsWith } from '../../src/rules/hexfall/board/layouts.ts';
import { MAPS } from '../../src/rules/hexfall/board/maps.ts';
import { STOCK } from '../../src/rules/hexfall/engine/content.ts';
import { createGame } from '../../src/rules/hexfall/engine/game.ts';
import { FACES } from '../../src/rules/hexfall/engine/odds.ts';
import { siegeOf } from '../../src/rules/hexfall/engine/state.ts';
import { isForeseeable } from '../../src/rules/hexfall/engine/steps.ts';
import { threatsOf } from '../../src/rules/hexfall/engine/threats.ts';
import { describeThreats } from '../../src/rules/hexfall/text/threats.ts';
import { arrange, FALLEN, walk } from './table.ts';

const game = createGame(STOCK);
const ALONE = { ranger: FALLEN, mage: FALLEN, barbarian: FALLEN };

const foresee = (state, move) => threatsOf(siegeOf(state, STOCK), move);
const inWords = (state, move) => describeThreats(foresee(state, move), boardOf(state.options.board)).join(' ');
const ofType = (events, ...types) => events.filter(({ type }) => types.includes(type));

/** The events of the real monster phase, after a move if there is one. */
function whatHappens(from, move, rng) {
  const state = clone(from);
  const events = [];
  if (move) game.apply(state, move);
  game.apply(state, { type: 'monster-phase' }, (event) => events.push(event));
  for (let prompt = game.next(state); prompt.kind === 'roll' || prompt.suggested; prompt = game.next(state))
    game.apply(state, prompt.suggested ?? pick(FACES, rng), (event) => events.push(event));
  return events;
}

const lostBy = (events, hero) =>
  sumBy(ofType(events, 'hero-wounded'), (wound) => (wound.hero === hero ? wound.from - wound.to : 0));

/** Some points of a random game at which Threats is offered, each with a move to consider if there is one. */
function positionsOn({ id, board, expansion }) {
  const rng = createRng(id);
  const state = game.setup(optionsWith({ board, expansion }));
  const positions = [];
  for (let prompt = game.next(state); prompt.kind !== 'over' && positions.length < 5; prompt = game.next(state)) {
    const trips = prompt.moves?.filter(({ type }) => type === 'walk' || type === 'start-at') ?? [];
    if (isForeseeable(state) && pick([true, false, false], rng))
      positions.push([clone(state), trips.length > 0 ? pick(trips, rng) : undefined]);
    game.apply(state, prompt.kind === 'roll' ? pick(FACES, rng) : pick(prompt.moves, rng));
  }
  return positions;
}

describe('Threats, against what then happens', () => {
  test.each(MAPS)('on $name', (map) => {
    const rng = createRng('real dice');
    const positions = positionsOn(map);
    expect(positions.length).toBeGreaterThan(1);
    for (const [state, move] of positions) {
      const before = clone(state);
      const threats = foresee(state, move);
      expect(state).toEqual(before);
      const phases = range(150).map(() => whatHappens(state, move, rng));
      const share = (matches) => phases.filter(matches).length / phases.length;

      expect(ofType(phases[0], 'spawned', 'advanced')).toEqual(ofType(threats.events, 'spawned', 'advanced'));
      const raids = ofType(phases[0], 'village-damaged', 'village-destroyed');
      expect(Object.fromEntries(raids.map(({ tile, to }) => [tile, to]))).toEqual(
        Object.fromEntries(threats.villages.map(({ tile, to }) => [tile, to])),
      );
      for (const { id } of state.heroes) {
        const { likely = 0, worst = 0, fallChance = 0 } = threats.heroes.find(({ hero }) => hero === id) ?? {};
        expect(share((phase) => lostBy(phase, id) <= likely)).toBeGreaterThan(0.37);
        expect(share((phase) => lostBy(phase, id) >= likely)).toBeGreaterThan(0.37);
        expect(share((phase) => lostBy(phase, id) > worst)).toBeLessThan(0.04);
        const falls = share((phase) => ofType(phase, 'fell').some(({ hero }) => hero === id));
        expect(Math.abs(falls - fallChance)).toBeLessThan(0.15);
      }
    }
  });
});

describe('Threats', () => {
  test('gives one die’s odds exactly, with Shield Wall ready again', () => {
    const warrior = { tile: 8, health: 3, hasUsedAbility: true };
    const { state } = arrange({ heroes: { ...ALONE, warrior }, monsters: [['brute', 7]] });
    expect(foresee(state).heroes).toEqual([{ hero: 'warrior', likely: 1, worst: 3, fallChance: 1 / 6 }]);
    expect(inWords(state)).toBe('Warrior may die: 17% chance.');
  });

  test('follows a hero who would leave a village unshielded', () => {
    const { state } = arrange({ heroes: { ...ALONE, warrior: 14 }, monsters: [['brute', 13]] }).turn('warrior');
    expect(inWords(state)).toBe('Warrior will probably lose 1 Health.');
    expect(inWords(state, walk(16))).toBe('Village A will lose 2 Health.');
  });

  test('says when stopping loses the game, and when it costs nothing', () => {
    const monsters = [14, 14, 15, 15].map((tile) => ['brute', tile]);
    expect(inWords(arrange({ heroes: { ...ALONE, warrior: 3 }, monsters }).state)).toBe(
      'The game will be lost. Village A will be destroyed. Village B will be destroyed.',
    );
    expect(inWords(arrange({ monsters: [['grunt', 0]] }).state)).toBe('No harm will be done.');
  });

  test('is not offered against an Overseer, whose orders nobody knows', () => {
    expect(isForeseeable(arrange().state)).toBe(true);
    expect(isForeseeable(arrange({ overseer: true }).state)).toBe(false);
  });
});
