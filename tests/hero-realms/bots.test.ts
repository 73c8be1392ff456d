import { describe, expect, test } from 'vitest';
import kit from '../../src/bots/hero-realms/index.ts';
import { createRng } from '../../src/rules/core/chance.ts';
import { repeat } from '../../src/rules/core/lists.ts';
import { LEVELS } from '../../src/rules/core/seating.ts';
import { STOCK } from '../../src/rules/hero-realms/cards/content.ts';
import { arrange } from './arrange.ts';

const bots = kit.bots(STOCK);
const STARTERS = [...repeat('Gold', 7), 'Ruby', 'Dagger', 'Shortsword'];
const turnOf = ({ game, state, prompt }) => ({ ...prompt, view: game.view(state, prompt.seat), rng: createRng('bot') });

function playTurn(table, level) {
  const { active } = table.state;
  while (table.prompt.kind === 'choice' && table.state.active === active) table.do(bots[level](turnOf(table)));
  return table;
}

describe.each(['novice', 'veteran', 'master'])('%s', (level) => {
  test('sees lethal damage through a guard, a choice and a sacrifice', () => {
    const table = arrange([
      { hand: ['Fire Gem', 'Shortsword'], inPlay: ['Street Thug'], deck: STARTERS },
      { inPlay: ['Orc Grunt', 'Cult Priest'], deck: STARTERS },
    ]);
    table.state.health[1] = 4;
    expect(playTurn(table, level).prompt.scores).toEqual([1, 0]);
  });

  test('thins a starter, not a good card', () => {
    const table = arrange([
      { hand: ['Death Touch'], discard: ['Command', 'Dagger'], deck: STARTERS },
      { deck: STARTERS },
    ]);
    expect(playTurn(table, level).state.market.sacrificed).toEqual(['Dagger']);
  });
});

test('the greedy bot plays its hand, buys the dearest card that it can and attacks', () => {
  const table = arrange([{ hand: ['Gold', 'Gold', 'Ruby', 'Dagger'], deck: STARTERS }, { deck: STARTERS }]);
  table.state.market.row.splice(0, 5, 'Profit', 'Taxation', 'Command', 'Spark', 'Death Threat');
  const { players, health } = playTurn(table, 'greedy').state;
  expect(players[0].discard.slice(0, 2)).toEqual(['Death Threat', 'Profit']);
  expect(health[1]).toBe(49);
});

test('a veteran buys for its allies', () => {
  const row = ['Profit', 'Taxation', 'Command', 'Domination', 'Rampage'];
  const purchaseWith = (card) =>
    bots.veteran(turnOf(arrange([{ deck: [...STARTERS, ...repeat(card, 3)] }], { row }).with({ gold: 1 }))).card;
  expect([purchaseWith('Intimidation'), purchaseWith('Recruit')]).toEqual(['Profit', 'Taxation']);
});

test('a Hydra veteran leaves a teammate’s gold alone, and joins its combat to theirs', () => {
  const table = arrange([{ deck: STARTERS }, { deck: STARTERS }, { inPlay: ['Dire Wolf'] }], {
    format: 'hydra',
    players: 4,
  });
  table.with({ gold: 8, combat: 3 }).do({ type: 'hand-over', seat: 1 }).with({ combat: 2 });
  const { me, state } = playTurn(table, 'veteran');
  expect([me.gold, state.players[2].discard]).toEqual([8, ['Dire Wolf']]);
});

test('in a free-for-all a veteran attacks the leader, and of equals the next to move', () => {
  const table = arrange([], { format: 'free-for-all', players: 4, first: 1 }).with({ combat: 3 });
  expect(bots.veteran(turnOf(table)).seat).toBe(2);
  table.state.health[3] = 51;
  expect(bots.veteran(turnOf(table)).seat).toBe(3);
});

describe('what a seat cannot see', () => {
  const lateGame = () => {
    const table = arrange([{ deck: STARTERS }, { hand: ['Command', 'Gold'], deck: [...STARTERS, 'Spark'] }], {
      row: ['Spark', 'Recruit'],
    });
    table.state.health.fill(9);
    return table.with({ gold: 3 });
  };
  const secrets = {
    'the rival’s hand': ({ hands, decks }) => hands[1].push(decks[1].shuffled.splice(-1, 1, hands[1].shift())[0]),
    'the order of the rival’s hand': ({ hands }) => hands[1].reverse(),
    'the order of the rival’s deck': ({ decks }) => decks[1].shuffled.reverse(),
    'the order of its own deck': ({ decks }) => decks[0].shuffled.reverse(),
  };
  const outlookOf = (table) => [
    turnOf(table).view,
    LEVELS.map((level) => bots[level](turnOf(table))),
    kit.hint(STOCK, turnOf(table)),
  ];

  test.each(Object.entries(secrets))('%s changes no view, move or hint', (_, change) => {
    const table = lateGame();
    change(table.state);
    expect(table.state).not.toEqual(lateGame().state);
    expect(outlookOf(table)).toEqual(outlookOf(lateGame()));
  });
});

test('a hint is the master’s move, with a reason and the chance of winning', () => {
  const table = arrange([{ deck: STARTERS }, { deck: STARTERS }]).with({ combat: 5 });
  table.state.health[1] = 5;
  expect(kit.hint(STOCK, turnOf(table))).toEqual({
    move: bots.master(turnOf(table)),
    reason: 'Attack Bo for 5: that is all the health they have.',
    winChance: 1,
  });
});
