import { describe, expect, test } from 'vitest';
import { repeat } from '../../src/rules/core/lists.ts';
import { STOCK } from '../../src/rules/hero-realms/cards/content.ts';
import { playthrough } from '../support/playthrough.ts';
import { arrange } from './arrange.ts';

const cardsOf = (moves) => moves.map(({ card }) => card);
const ARKUS = 'Arkus, Imperial Dragon';
const withCard = (card) => ({ content: { cards: [...STOCK.cards, { cost: 1, copies: 1, icon: 'shield', ...card }] } });

describe('a turn', () => {
  test('a purchase goes to the discard pile, and the row refills', () => {
    const table = arrange([{ hand: ['Ruby'] }], { row: ['Recruit', ARKUS] }).playAll();
    expect(cardsOf(table.offered('buy'))).not.toContain(ARKUS);
    const { me, state } = table.buy('Recruit');
    expect([me.gold, me.discard]).toEqual([0, ['Recruit']]);
    expect(state.market.row).not.toContain(null);
    expect(state.market.deck).toHaveLength(74);
  });

  test('the Discard Phase empties the pools and the hand, and keeps only champions', () => {
    const deck = repeat('Gold', 6);
    const { me, state } = arrange([{ hand: ['Ruby', 'Orc Grunt', 'Dagger'], deck }])
      .play('Ruby')
      .play('Orc Grunt')
      .end();
    expect(me).toMatchObject({
      gold: 0,
      combat: 0,
      discard: ['Ruby', 'Dagger'],
      inPlay: [{ card: 'Orc Grunt', isExpended: false }],
    });
    expect([state.hands[0], state.active]).toEqual([repeat('Gold', 5), 1]);
  });

  test('the discard pile is reshuffled only when a card must be drawn, and cards in play stay out', () => {
    const table = arrange([{ hand: ['Command', 'Word of Power'], deck: ['Gold'], discard: ['Ruby'] }]).play('Command');
    expect(table.me.discard).toEqual(['Ruby']);
    expect(table.play('Word of Power').state.hands[0]).toEqual(['Gold', 'Ruby']);
  });

  test('a reshuffle happens in the middle of drawing', () => {
    const { state } = arrange([{ hand: ['Word of Power'], deck: ['Gold'], discard: ['Ruby'] }]).playAll();
    expect(state.hands[0]).toEqual(['Gold', 'Ruby']);
  });

  test('gaps stay empty once the market deck is, and the Sacrifice Pile is not reshuffled', () => {
    const table = arrange([], { row: ['Spark'] }).with({ gold: 1 });
    const { market } = table.state;
    market.sacrificed.push(...market.deck.splice(0));
    expect(table.buy('Spark').prompt.kind).toBe('choice');
    expect(market.row[0]).toBeNull();
  });

  test('there is no limit on turns', () => {
    const table = arrange([]);
    for (let turn = 0; turn < 1100; turn++) table.end();
    expect(table.prompt.kind).toBe('choice');
  });

  test('Play all leaves cards that need a decision, and plays those that count champions last', () => {
    const { me, state } = arrange([{ hand: ['Close Ranks', 'Death Touch', 'Myros, Guild Mage'] }]).playAll();
    expect([me.combat, state.hands[0]]).toEqual([7, ['Death Touch']]);
  });
});

describe('combat and champions', () => {
  const guarded = [{ hand: ['Fire Bomb'] }, { inPlay: ['Street Thug', 'Orc Grunt', 'Dire Wolf'] }];

  test('a prepared guard shields its owner and their other champions, but not another guard', () => {
    const table = arrange(guarded).with({ combat: 20 });
    expect(cardsOf(table.offered('attack-champion'))).toEqual(['Orc Grunt', 'Dire Wolf']);
    expect(table.offered('attack')).toEqual([]);
    expect(table.game.accepts(table.state, { type: 'attack', seat: 1, amount: 1 })).toBe(false);
  });

  test('an expended guard shields nothing', () => {
    const table = arrange(guarded).with({ combat: 4 });
    for (const champion of table.state.players[1].inPlay) champion.isExpended = true;
    expect(table.attack(1, 4).state.health).toEqual([50, 46]);
  });

  test('expending a guard costs no protection', () => {
    const table = arrange([{ hand: ['Orc Grunt'] }]).playAll();
    expect(table.me.inPlay[0].isExpended).toBe(true);
    expect(table.end().with({ combat: 2 }).offered('attack')).toEqual([]);
  });

  test('combat equal to its defense stuns a champion, and less does nothing', () => {
    const table = arrange([{}, { inPlay: ['Dire Wolf'] }]);
    expect(table.with({ combat: 4 }).offered('attack-champion')).toEqual([]);
    table.with({ combat: 6 }).do({ type: 'attack-champion', seat: 1, card: 'Dire Wolf' });
    expect([table.me.combat, table.state.players[1].discard]).toEqual([1, ['Dire Wolf']]);
  });

  test('a stun effect may pick only guards while one is prepared, and costs no combat', () => {
    const table = arrange(guarded).play('Fire Bomb');
    expect(cardsOf(table.prompt.moves)).toEqual(['Orc Grunt', 'Dire Wolf']);
    expect(table.do({ type: 'stun', seat: 1, card: 'Dire Wolf' }).me.combat).toBe(8);
  });

  test('an effect with no target is skipped, and the rest is done', () => {
    const { me, state } = arrange([{ hand: ['Fire Bomb'], deck: ['Gold'], inPlay: ['Myros, Guild Mage'] }]).play(
      'Fire Bomb',
    );
    expect([me.inPlay.length, state.hands[0]]).toEqual([2, ['Gold']]);
  });

  test('health has no maximum', () => {
    expect(arrange([{ hand: ['Command'] }]).playAll().state.health[0]).toBe(54);
  });

  test('a player with no health loses', () => {
    expect(arrange([]).with({ combat: 60 }).attack(1, 50).prompt).toEqual({ kind: 'over', scores: [1, 0] });
  });
});

describe('allies', () => {
  test('two Sparks give 10 combat and two discards, and one alone gives 3', () => {
    const table = arrange([{ hand: ['Spark', 'Spark'] }]).play('Spark');
    expect(table.me.combat).toBe(3);
    table.play('Spark');
    expect([table.me.combat, table.state.players[1].owes]).toEqual([10, 2]);
  });

  test('two Cult Priests left in play give 8 combat, unexpended, every turn', () => {
    const table = arrange([{ inPlay: ['Cult Priest', 'Cult Priest'] }])
      .end()
      .end();
    expect(table.me).toMatchObject({ combat: 8, inPlay: [{ isExpended: false }, { isExpended: false }] });
    expect(table.end().end().me.combat).toBe(8);
  });

  test('an ally ability works once, however many allies come, and in either order', () => {
    for (const hand of [
      ['Profit', 'Bribe', 'Bribe'],
      ['Bribe', 'Bribe', 'Profit'],
    ]) {
      expect(arrange([{ hand }]).playAll().me.combat).toBe(4);
    }
  });

  test('preparing a champion gives its expend ability again, but not its ally ability', () => {
    const table = arrange([{ hand: ['Rally the Troops', ARKUS] }])
      .playAll()
      .use(ARKUS, 'primary');
    expect(table.offered('use')).toHaveLength(1);
    table.use('Rally the Troops', 'ally').use(ARKUS, 'primary');
    expect([table.me.combat, table.state.health[0]]).toEqual([15, 61]);
  });

  test('an ally ability lasts the turn after its partner is sacrificed', () => {
    const table = arrange([{ hand: ['Influence', 'Dark Energy'], deck: ['Gold'] }]).playAll();
    expect(table.use('Influence', 'sacrifice').use('Dark Energy', 'ally').state.hands[0]).toEqual(['Gold']);
  });
});

describe('abilities', () => {
  test('a choice of two gives exactly one', () => {
    const table = arrange([{ inPlay: ['Street Thug'] }]).use('Street Thug', 'primary', 1);
    expect([table.me.gold, table.me.combat, table.offered('use')]).toEqual([0, 2, []]);
  });

  test('"other" leaves out the card itself but counts a second copy, and the gain waits for the hand', () => {
    const table = arrange([{ hand: ['Man-at-Arms', 'Man-at-Arms'] }]).play('Man-at-Arms');
    expect(table.me.combat).toBe(0);
    expect(table.play('Man-at-Arms').me.combat).toBe(6);
  });

  test('a gain that counts cards waits while a card could still be drawn', () => {
    expect(arrange([{ hand: ['Wolf Shaman', 'Orc Grunt'], deck: ['Spark'] }]).playAll().me.combat).toBe(2);
  });

  test('a gain that counts cards waits while a champion that draws could be prepared', () => {
    const table = arrange([{ hand: ['Rally the Troops'], inPlay: [ARKUS, 'Master Weyan'] }]).use(ARKUS, 'primary');
    expect(table.playAll().me.inPlay[1]).toMatchObject({ card: 'Master Weyan', isExpended: false });
  });

  test('Play all holds back an action that counts champions while another card draws', () => {
    const table = arrange([{ hand: ['Close Ranks', 'Command'], deck: ['Myros, Guild Mage'] }]).playAll();
    expect(table.state.hands[0]).toEqual(['Close Ranks', 'Myros, Guild Mage']);
    expect(table.playAll().me.combat).toBe(10);
  });

  test('a Fire Gem may give its gold and then be sacrificed, back to its stack', () => {
    const { me, state } = arrange([{ hand: ['Fire Gem'] }])
      .playAll()
      .use('Fire Gem', 'sacrifice');
    expect([me.gold, me.combat, state.market.stack.length, state.market.sacrificed]).toEqual([2, 3, 17, []]);
  });

  test('a Fire Gem sacrificed from the discard pile returns to its stack and gives no combat', () => {
    const table = arrange([{ hand: ['Dark Reward'], discard: ['Fire Gem'], deck: ['Gold'] }]).play('Dark Reward');
    expect(cardsOf(table.offered('cull'))).toEqual(['Fire Gem']);
    table.do({ type: 'cull', card: 'Fire Gem', from: 'discard' });
    expect([table.me.combat, table.state.market.stack.length]).toEqual([0, 17]);
  });

  test('"if you do" follows only when it was done, and "may" cannot be saved for later', () => {
    const krythos = () =>
      arrange([{ inPlay: ['Krythos, Master Vampire'], hand: ['Gold'] }]).use('Krythos, Master Vampire', 'primary');
    expect(krythos().do({ type: 'cull', card: 'Gold', from: 'hand' }).me.combat).toBe(6);
    const declined = krythos().do({ type: 'decline' });
    expect([declined.me.combat, declined.offered('cull')]).toEqual([3, []]);
  });

  test('"up to two" may stop after one', () => {
    const table = arrange([{ inPlay: ['Tyrannor, the Devourer'], discard: ['Gold', 'Gold'] }]).use(
      'Tyrannor, the Devourer',
      'primary',
    );
    expect(table.do({ type: 'cull', card: 'Gold', from: 'discard' }).do({ type: 'decline' }).me.discard).toEqual([
      'Gold',
    ]);
  });

  test('the number to draw is chosen first, and as many are discarded, the new ones included', () => {
    const table = arrange([{ hand: ['Rampage', 'Gold'], deck: ['Ruby', 'Dagger'] }]).play('Rampage');
    expect(table.prompt.moves).toEqual([{ type: 'loot', count: 1 }, { type: 'loot', count: 2 }, { type: 'decline' }]);
    table.do({ type: 'loot', count: 2 }).do({ type: 'discard', card: 'Dagger' });
    expect(table.offered('decline')).toEqual([]);
    expect(table.do({ type: 'discard', card: 'Gold' }).state.hands[0]).toEqual(['Ruby']);
  });

  test('Elven Gift with nothing left to draw discards nothing', () => {
    const { state } = arrange([{ hand: ['Elven Gift', 'Gold'] }]).play('Elven Gift');
    expect([state.steps, state.hands[0]]).toEqual([[], ['Gold']]);
  });

  test('the victim chooses a forced discard as their turn begins, guard or no guard', () => {
    const table = arrange([{ hand: ['Spark'] }, { hand: ['Gold', 'Ruby'], inPlay: ['Orc Grunt'] }])
      .playAll()
      .end();
    expect(table.prompt).toEqual({
      kind: 'choice',
      seat: 1,
      isPrivate: true,
      moves: [
        { type: 'discard', card: 'Gold' },
        { type: 'discard', card: 'Ruby' },
      ],
    });
    expect(cardsOf(table.do({ type: 'discard', card: 'Gold' }).offered('play'))).toEqual(['Ruby']);
  });

  test('a victim owes no more cards than they hold', () => {
    const table = arrange([{ hand: ['Spark', 'Spark'] }, { hand: ['Gold'] }])
      .playAll()
      .end();
    expect(table.do(table.prompt.suggested).prompt.moves).toEqual([{ type: 'end' }]);
  });

  test('Varrick must recall a champion, which is the next card drawn', () => {
    const varrick = 'Varrick, the Necromancer';
    const table = arrange([{ inPlay: [varrick], hand: ['Command'], deck: ['Gold'], discard: ['Ruby', 'Dire Wolf'] }]);
    expect(table.use(varrick, 'primary').play('Command').state.hands[0]).toEqual(['Dire Wolf']);
  });

  test('a champion that prepares champions cannot be prepared, so no turn is endless', () => {
    const sergeant = {
      name: 'constructor',
      type: 'champion',
      defense: 1,
      primary: [[{ effect: { kind: 'prepare' } }]],
    };
    const table = arrange([{ inPlay: ['constructor'] }], withCard(sergeant)).use('constructor', 'primary');
    expect(table.offered('use')).toEqual([]);
  });

  test('an action with two options is played for one of them, and an optional gain may be declined', () => {
    const primary = [[{ effect: { kind: 'gold', amount: 1 } }], [{ may: true, effect: { kind: 'combat', amount: 2 } }]];
    const fork = () =>
      arrange([{ hand: ['Fork'] }], withCard({ name: 'Fork', type: 'action', primary })).play('Fork', 1);
    expect(fork().do({ type: 'accept' }).me).toMatchObject({ gold: 0, combat: 2 });
    expect(fork().do({ type: 'decline' }).me).toMatchObject({ gold: 0, combat: 0 });
  });
});

describe('buying to your deck or hand', () => {
  const row = ['Spark', 'Orc Grunt', 'Taxation'];

  test('after Deception’s ally, a purchase is in hand and can be played', () => {
    const table = arrange([{ hand: ['Deception', 'Profit'] }], { row })
      .playAll()
      .use('Deception', 'ally');
    expect(table.buy('Spark', 'hand').play('Spark').buy('Taxation').me.discard).toEqual(['Taxation']);
  });

  test('Bribe waits for an action, which leaves the market once and is not duplicated', () => {
    const table = arrange([{ hand: ['Bribe', 'Bribe'] }], { row })
      .playAll()
      .use('Bribe', 'ally');
    const { me, state } = table.buy('Orc Grunt').buy('Fire Gem').buy('Spark', 'deck');
    expect([state.decks[0].top, me.discard]).toEqual([['Spark'], ['Orc Grunt', 'Fire Gem']]);
    expect(state.market.row).not.toContain(null);
    expect([...state.market.row, ...state.market.deck].filter((card) => card === 'Spark')).toHaveLength(2);
  });

  test('several effects are all spent on one card, and the buyer picks where it goes', () => {
    const table = arrange([{ hand: ['Deception', 'Bribe'] }], { row })
      .playAll()
      .use('Deception', 'ally')
      .use('Bribe', 'ally');
    expect(
      table
        .offered('buy')
        .filter(({ card }) => card === 'Spark')
        .map(({ to }) => to),
    ).toEqual(['hand', 'deck']);
    expect(table.buy('Spark', 'deck').me.deliveries).toEqual([]);
  });

  test('an effect that is not used ends with the turn', () => {
    expect(
      arrange([{ hand: ['Bribe', 'Bribe'] }])
        .playAll()
        .use('Bribe', 'ally')
        .end().me.deliveries,
    ).toEqual([]);
  });
});

test('a whole duel reads as it did', async () => {
  await expect(
    await playthrough('hero-realms', { format: 'duel', names: ['Ann', 'Bo'], first: 0 }, 'duel'),
  ).toMatchFileSnapshot('playthrough.txt');
});
