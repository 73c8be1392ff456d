import { describe, expect, test } from 'vitest';
import { abilityFaults } from '../../src/rules/heroes-fall/cards/abilities.ts';
import { createCatalogue } from '../../src/rules/heroes-fall/cards/catalogue.ts';
import { boost, discard, draw, on, swell, weaken } from '../../src/rules/heroes-fall/cards/shorthand.ts';
import { powers } from '../../src/rules/heroes-fall/engine/powers.ts';
import { shownMargins } from '../../src/rules/heroes-fall/engine/totals.ts';
import { card, contentWith, setLevels, stage } from './arena.ts';

/** Ann, the leader, allies with a Cat and then a Pet with this ability. Bo has allied with an Ox, and Cy loots. */
function withPet(effect, condition = undefined) {
  const before = (state) => {
    setLevels(state, 0, 1, 1, 2);
    state.table.board.parties[0].members[0].relic = 'Axe';
    state.table.discards = ['Wand', 'Ox', 'Axe', 'Imp', 'Spike'];
  };
  const cards = [card('monster', 'Pet', '', on('party', effect, condition))];
  const game = stage({
    cards,
    before,
    active: 1,
    hands: [['Cat', 'Pet'], ['Ox', 'Imp'], []],
    reveal: ['Ox', 'Imp', 'Spike', 'Wand'],
  });
  return game.play('fight', 'loot', 'fight', 'ally Ox', 'pass', 'pass', 'ally Cat', 'ally Pet');
}

const ANN = powers(2, 3, 2);
const BO = powers(3, 1, 1);
const FOES = powers(3, 0, 3);

describe('lasting effects', () => {
  test.each([
    [boost('magic', 2), powers(2, 3, 4), BO, FOES],
    [weaken('rivals', 'all', 2), ANN, powers(1, 0, 0), FOES],
    [weaken('leader', 'agility', 1, 'ally'), powers(2, 1, 2), BO, FOES],
    [{ kind: 'convert', from: 'agility', to: 'magic', amount: 5 }, powers(2, 3, 5), BO, FOES],
    [{ kind: 'ban', what: 'allies' }, powers(2, 1, 2), powers(1, 1, 1), FOES],
    [{ kind: 'ban', what: 'relics' }, powers(1, 3, 2), BO, FOES],
    [swell('all', -1), ANN, BO, powers(2, 0, 2)],
    [swell('agility', 1, 'ally'), ANN, BO, powers(3, 3, 3)],
    [swell('agility', 1, 'rookie'), ANN, BO, powers(3, 5, 3)],
    [{ kind: 'swap', from: 'magic', to: 'agility' }, ANN, BO, powers(3, 3, 0)],
    [{ kind: 'shift', from: 'magic', to: 'strength' }, ANN, BO, powers(6, 0, 0)],
    [{ kind: 'silence', power: 'strength' }, ANN, BO, powers(0, 0, 3)],
  ])('%j', (effect, ann, bo, encounter) => {
    const { totals } = withPet(effect);
    expect([totals.parties[0], totals.parties[1], totals.encounter]).toEqual([ann, bo, encounter]);
  });

  test.each(Object.entries({ monster: 2, trap: 1, ally: 2, relic: 1, rookie: 2, fighter: 2, looter: 1 }))(
    'for each %s counts %i',
    (count, expected) => {
      expect(withPet(boost('magic', 1, count)).totals.parties[0].magic).toBe(ANN.magic + expected);
    },
  );

  test.each(
    Object.entries({ alone: 0, crowd: 1, looter: 1, boss: 0, trap: 1, ally: 1, unaided: 0, behind: 0, active: 0 }),
  )('if %s gives %i', (condition, expected) => {
    expect(withPet(boost('magic', 1), condition).totals.parties[0].magic).toBe(ANN.magic + expected);
  });

  test('a ward keeps off traps, but not monsters', () => {
    const sap = on('encounter', weaken('everyone', 'magic', 1));
    const cards = [
      card('trap', 'Sap', '', sap),
      card('monster', 'Leech', '', sap),
      card('trap', 'Toll', '', on('encounter', discard('everyone'))),
    ];
    const warded = (reveal) => stage({ cards, reveal, talent: on('party', { kind: 'ward' }), hands: [['Ox'], ['Ox']] });
    expect(warded(['Sap']).totals.parties.map(({ magic }) => magic)).toEqual([1, 0]);
    expect(warded(['Leech']).totals.parties.map(({ magic }) => magic)).toEqual([0, 0]);
    expect(warded(['Toll']).play('fight', 'fight').prompt.seat).toBe(1);
  });

  test('bonuses are added before swaps, which go from left to right', () => {
    const cards = [
      card('trap', 'First', '', on('encounter', { kind: 'swap', from: 'strength', to: 'agility' })),
      card('trap', 'Second', '', on('encounter', { kind: 'swap', from: 'agility', to: 'magic' })),
      card('trap', 'Bonus', '', on('encounter', swell('strength', 4))),
    ];
    expect(stage({ cards, reveal: ['First', 'Second', 'Bonus'] }).totals.encounter).toEqual(powers(0, 0, 4));
  });
});

describe('one-off effects', () => {
  test('banish and snatch take the last card of their kind', () => {
    const banished = withPet({ kind: 'banish', what: 'monster' });
    expect([banished.encounter, banished.table.discards.at(-1)]).toEqual([['Ox', 'Spike', 'Wand'], 'Imp']);
    expect(withPet({ kind: 'snatch', what: 'relic' }).state.hands[0]).toEqual(['Wand']);
  });

  test('recover takes the topmost discard of its kind', () => {
    expect(withPet({ kind: 'recover', what: 'relic' }).state.hands[0]).toEqual(['Axe']);
  });

  test('rout, draw and discard reach their targets', () => {
    const { parties } = withPet({ kind: 'rout', who: 'rivals' }).table.board;
    expect(parties.map(({ allies }) => allies)).toEqual([['Cat', 'Pet'], [], []]);
    expect(withPet(draw('you', 2)).state.hands.map((hand) => hand.length)).toEqual([2, 1, 1]);
    expect(withPet(discard('rivals')).play('discard Imp', 'discard Mote').state.hands).toEqual([[], [], []]);
  });

  test('an ability that costs a card discards the one chosen, and needs one', () => {
    const use = { type: 'use', card: 'Ann Brute', hero: 'Ann Brute', pay: 'Cat' };
    const talent = on('spend', boost('strength', 3));
    const game = stage({ talent, hands: [['Ox', 'Cat'], []] }).play('fight', 'fight', use);
    expect([game.state.hands[0], game.table.discards, game.totals.parties[0].strength]).toEqual([['Ox'], ['Cat'], 4]);
    expect(stage({ talent }).play('fight', 'fight').prompt.moves).toEqual([{ type: 'pass' }]);
  });

  test('an ability never takes back the card that paid for it', () => {
    const before = ({ table }) => table.discards.push('Imp');
    const game = stage({ before, talent: on('spend', { kind: 'recover', what: 'monster' }), hands: [['Cat'], []] });
    game.play('fight', 'fight', { type: 'use', card: 'Ann Brute', hero: 'Ann Brute', pay: 'Cat' });
    expect([game.state.hands[0], game.table.discards]).toEqual([['Imp'], ['Cat']]);
  });

  test('winners and losers each get what the encounter promises them', () => {
    const cards = [card('monster', 'Prize', 'SS', on('win', draw('you', 2)), on('lose', draw('you')))];
    const game = stage({ cards, hands: [['Ox'], []], reveal: ['Prize'] })
      .play('fight', 'fight', 'ally Ox')
      .passAll();
    expect(game.play('level Ann Mage').state.hands.map((hand) => hand.length)).toEqual([2, 1]);
  });
});

test.each([
  ['trap', [on('party', draw('you'))], 'timing'],
  ['monster', [on('encounter', boost('all', 1))], 'no owner'],
  ['monster', [on('encounter', swell('all', 1), 'behind')], 'no owner'],
  ['hero', [on('party', draw('you'))], 'never joins'],
  ['relic', [on('win', boost('all', 1))], 'After "win"'],
  ['relic', [on('use', draw('you')), on('spend', draw('you'))], 'one ability for each timing'],
])('a %s cannot have %j', (kind, abilities, fault) => {
  expect(abilityFaults({ kind, abilities })).toEqual([expect.stringContaining(fault)]);
});

test('"needs more" includes a sum below 0', () => {
  const cards = [card('trap', 'Sap', 'SS', on('encounter', weaken('everyone', 'all', 4)))];
  const { totals, table } = stage({ cards, reveal: ['Sap'] });
  expect(totals.margins).toEqual([-2, -2]);
  expect(shownMargins(createCatalogue(contentWith(cards)), table.board)).toEqual([-5, -5]);
});
