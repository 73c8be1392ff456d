/** Sets up a game with chosen cards, so that a test can say exactly what is drawn. */
import { expect } from 'vitest';
import { linesOf } from '../../src/rules/core/events.ts';
import { at } from '../../src/rules/core/lists.ts';
import { isLegal } from '../../src/rules/core/position.ts';
import { catalogueOf } from '../../src/rules/tenefyr/cards/catalogue.ts';
import { STOCK } from '../../src/rules/tenefyr/cards/content.ts';
import { createGame } from '../../src/rules/tenefyr/engine/game.ts';

const common = (id) => ({ id, name: id, icon: 'meeple', copies: 1 });

/** A card to hold. The id of a plain one is its power. */
export function loot(id, power, ability = undefined) {
  return { ...common(id), kind: 'reward', level: 5, boon: { type: 'treasure', amount: power }, ability };
}

const NUMBERS = [0, 1, 2, 3, 4, 5, 9].map((power) => loot(String(power), power));

/**
 * The party in the village. Every level 1 enemy is "foe", with the strength and rule given, and gives loot of power 2.
 * `decks` replaces the starting decks, and sets how many heroes there are.
 */
export function village({
  strength = 5,
  rule,
  boon = { type: 'delay', amount: 0 },
  decks,
  extra = [],
  ...options
} = {}) {
  const foe = {
    ...common('foe'),
    kind: 'dungeon',
    copies: 8,
    level: 1,
    strength: [strength, strength + 1, strength + 2],
    rule,
    loot: 'Foe’s loot',
    lootIcon: 'meeple',
    power: 2,
  };
  const prize = { ...common('prize'), kind: 'reward', copies: 2, level: 1, boon };
  const stages = [1, 2, 3, 4].map((stage) => ({
    ...common(`stage-${stage}`),
    kind: 'stage',
    boss: 'Boss',
    strength: [strength, strength, strength],
    rule: { type: 'armour', amount: 1 },
  }));
  const content = {
    ...STOCK,
    cards: [...STOCK.cards.filter(({ level }) => level !== 1), foe, prize, ...stages, ...NUMBERS, ...extra],
  };
  const game = createGame(content);
  const heroes = ['barbarian', 'thief', 'cleric', 'bard']
    .slice(0, decks?.length ?? 2)
    .map((card) => ({ card, name: card }));
  const state = game.setup({
    heroes,
    boss: 'Boss',
    difficulty: 'normal',
    suddenDeath: false,
    noRedraw: false,
    ...options,
  });
  const events = [];

  /** Turns up whatever is due, other than a hero's cards. */
  function turnUp() {
    while (state.step === 'deal' || state.step === 'reveal') {
      game.apply(state, at(game.next(state).from, 0), (event) => events.push(event));
    }
  }
  /** Plays moves by their type and draws cards by their id: `play('1 0 3 keep')`. A number enters that site. */
  function play(...steps) {
    for (const step of steps.flatMap((each) => (typeof each === 'string' ? each.split(' ') : each))) {
      const isMove = game.next(state).kind === 'choice' && typeof step === 'string';
      const input = typeof step === 'number' ? { type: 'enter', site: step } : isMove ? { type: step } : step;
      expect(isLegal(game, state, input), `${JSON.stringify(input)} at the step "${state.step}"`).toBe(true);
      game.apply(state, input, (event) => events.push(event));
      turnUp();
    }
  }
  turnUp();
  decks?.forEach((deck, seat) => {
    state.heroes[seat].deck = deck.split(' ').filter(Boolean);
  });
  const offered = () => game.next(state).moves.map(({ type }) => type);
  const lines = () => linesOf(game, events, state).map(({ text }) => text);
  return { game, state, events, lines, play, offered, cards: catalogueOf(content), heroes: state.heroes };
}

/** The same, just inside dungeon 1A. */
export function fight(setting) {
  const scene = village(setting);
  scene.play(0);
  return scene;
}

/** Two decks that can each win any number of fights alone. */
export const STRONG = ['9 9 9 9 9 9 9 9 9 9 9 9', '9 9 9 9 9 9 9 9 9 9 9 9'];
export const WIN = '9 9 9 keep';
export const CLEAR = `${WIN} go-on ${WIN} go-on ${WIN} go-on ${WIN}`;
