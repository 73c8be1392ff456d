import { describe, expect, test } from 'vitest';
import { tally } from '../../src/rules/core/lists.ts';
import { STOCK } from '../../src/rules/tenefyr/cards/content.ts';
import definition from '../../src/rules/tenefyr/definition.ts';
import { auditGame } from '../../src/rules/tenefyr/engine/audit.ts';
import { BOSS } from '../../src/rules/tenefyr/engine/expedition.ts';
import { createGame } from '../../src/rules/tenefyr/engine/game.ts';
import { CLEAR, fight, STRONG, village, WIN } from './arrange.ts';

const START = STOCK.steps.normal;

describe('setting up', () => {
  test('a starting deck is six 0s, six 1s and the hero card', () => {
    expect(Object.fromEntries(tally(village().heroes[1].deck))).toEqual({ stumble: 6, strike: 6, thief: 1 });
  });

  test('ten dungeons of four show a top card and a reward of their level, and the boss shows one stage', () => {
    const { state, cards } = village();
    const levels = [1, 1, 2, 2, 3, 3, 4, 4, 5, 5];
    const dungeons = state.sites.slice(0, BOSS);
    expect(dungeons.map(({ enemy }) => cards.card(enemy).level)).toEqual(levels);
    expect(dungeons.map(({ reward }) => cards.card(reward).level)).toEqual(levels);
    expect(state.sites.every(({ left }) => left === 4)).toBe(true);
    expect(state.unseen.at(-1)).toHaveLength(3);
  });

  test.each(['easy', 'normal', 'hard'])('difficulty sets the steps to the skull: %s', (difficulty) => {
    expect(village({ difficulty }).state.steps).toBe(STOCK.steps[difficulty]);
  });

  test('a party has at least two heroes, and no hero twice', () => {
    const options = definition.play.samples(STOCK)['three heroes'];
    const [hero] = options.heroes;
    expect(definition.play.schemas.options['~standard'].validate({ ...options, heroes: [hero] }).issues).toHaveLength(
      1,
    );
    expect(auditGame(createGame(STOCK).setup({ ...options, heroes: [hero, hero] }), STOCK)).toEqual([
      'A hero is there twice',
    ]);
  });

  test('the party’s choices go to the first player, or to a person if there is one', () => {
    const { game, state, play } = fight({ decks: STRONG });
    play(WIN);
    expect(game.next(state)).toMatchObject({ seat: 1, sharedWith: [0, 1] });
  });
});

describe('a trip', () => {
  test('any unfinished dungeon may be entered, and the boss', () => {
    const { game, state } = village();
    expect(game.next(state).moves.map(({ site }) => site)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, BOSS]);
  });

  test('a retreat is offered only after a win, before the next enemy is seen, and costs one step', () => {
    const { play, offered, state } = fight({ decks: STRONG });
    play('9 9 9');
    expect(offered()).not.toContain('retreat');
    play('keep');
    expect(state.sites[0].enemy).toBeNull();
    play('retreat');
    expect(state.steps).toBe(START - 1);
  });

  test('nobody reshuffles inside a dungeon, and everybody does on leaving, loot included', () => {
    const { play, heroes } = fight({ decks: ['9 0 0 1', '9'] });
    play('9 0 0 keep go-on');
    expect(heroes[0].deck).toEqual(['1']);
    play('9 keep retreat');
    expect(heroes).toMatchObject([
      { deck: ['0', '0', '1', '9', 'foe'], discard: [] },
      { deck: ['9', 'foe'], discard: [] },
    ]);
  });

  test('a lost fight costs two steps in all, keeps earlier loot and leaves the enemy on top at full strength', () => {
    const { play, state, heroes } = fight({ decks: ['9', '4'] });
    play('9 keep go-on 4 keep keep');
    expect(state).toMatchObject({ step: 'village', steps: START - 2 });
    expect(heroes[0].deck).toContain('foe');
    expect(state.sites[0]).toMatchObject({ left: 3, enemy: 'foe' });
    play(0);
    expect(state.fight).toMatchObject({ strength: 5, total: 0 });
  });

  test('sudden death', () => {
    const { play, game, state } = fight({ decks: ['0', '0'], suddenDeath: true });
    play('0 keep 0 keep');
    expect(game.next(state)).toEqual({ kind: 'over', scores: [0] });
  });

  test('in a dungeon left unfinished, beaten enemies stay gone and the top card is turned up', () => {
    const { play, state } = fight({ decks: STRONG });
    play(WIN, 'retreat');
    expect(state.sites[0]).toMatchObject({ left: 3, enemy: 'foe' });
  });

  test('clearing takes the reward, costs one step and closes the dungeon', () => {
    const { play, state, game } = fight({ decks: STRONG });
    play(CLEAR);
    expect(state).toMatchObject({ step: 'village', steps: START - 1, removed: ['prize'] });
    expect(game.next(state).moves.map(({ site }) => site)).not.toContain(0);
  });
});

describe('rewards', () => {
  const withBasics = STRONG.map((deck) => `${deck} strike stumble strike`);
  const basicsOf = ({ deck }) => deck.filter((card) => card.startsWith('st'));

  test('the party picks who takes a treasure, and it is in that deck after the reshuffle', () => {
    const { play, heroes } = fight({ decks: STRONG, boon: { type: 'treasure', amount: 5 } });
    play(CLEAR, { type: 'reward', seat: 0 });
    expect(heroes.map(({ deck }) => deck.includes('prize'))).toEqual([true, false]);
  });

  test('thinning removes one hero’s weakest basic cards', () => {
    const { play, heroes } = fight({ decks: withBasics, boon: { type: 'thin', amount: 2 } });
    play(CLEAR, { type: 'reward', seat: 1 });
    expect(heroes.map(basicsOf)).toEqual([['strike', 'strike', 'stumble'], ['strike']]);
  });

  test('thinning has no limit but the basic cards that there are', () => {
    const { play, heroes } = fight({ decks: withBasics, boon: { type: 'purge', amount: 9 } });
    play(CLEAR);
    expect(heroes.map(basicsOf)).toEqual([[], []]);
    expect(heroes[0].deck).toHaveLength(14);
  });

  test('a reward is resolved before the token moves, so it can put off the boss', () => {
    const { play, state } = fight({ decks: STRONG, boon: { type: 'delay', amount: 1 } });
    state.steps = 1;
    play(CLEAR);
    expect(state).toMatchObject({ step: 'village', steps: 1 });
  });
});

describe('the boss', () => {
  test('an overshoot stops on the skull, and the boss is fought with full decks', () => {
    const { play, state, heroes } = fight({ decks: ['0 0 0', '1'] });
    state.steps = 1;
    play('0 0 0 keep 1 keep');
    expect(state).toMatchObject({ steps: 0, site: BOSS, step: 'draw' });
    expect(heroes.map(({ deck }) => deck.length)).toEqual([3, 1]);
  });

  test('it is compulsory once all ten dungeons are cleared', () => {
    const { play, state } = fight({ decks: STRONG });
    for (const site of state.sites.slice(1, BOSS)) site.left = 0;
    play(CLEAR);
    expect(state).toMatchObject({ site: BOSS, steps: START - 1 });
  });

  test('four stages with no reshuffle, no retreat and no loot win the game', () => {
    const { play, state, heroes, game } = village({ decks: STRONG });
    play(BOSS, WIN, WIN, WIN);
    expect(heroes.map(({ deck }) => deck.length)).toEqual([6, 9]);
    play(WIN);
    expect(state.removed).toEqual(['stage-1', 'stage-2', 'stage-3', 'stage-4']);
    expect(game.next(state)).toEqual({ kind: 'over', scores: [1] });
  });

  test('any stage not yet fought may come next', () => {
    const { play, state, game } = village({ decks: STRONG });
    play(BOSS, '9 9 9');
    game.apply(state, { type: 'keep' });
    expect(game.next(state).from).toEqual(['stage-2', 'stage-3', 'stage-4']);
  });

  test('one lost stage loses the game', () => {
    const { play, state, game } = village({ decks: ['9', '0'] });
    play(BOSS, '9 keep 0 keep keep');
    expect(game.next(state)).toEqual({ kind: 'over', scores: [0] });
  });
});
