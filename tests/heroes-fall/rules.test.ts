import { describe, expect, test } from 'vitest';
import { createDealer } from '../../src/rules/core/chance.ts';
import { lacksOf } from '../../src/rules/heroes-fall/cards/cards.ts';
import { boost, discard, draw, on, swell, weaken } from '../../src/rules/heroes-fall/cards/shorthand.ts';
import { levelsOf } from '../../src/rules/heroes-fall/engine/board.ts';
import { createGame } from '../../src/rules/heroes-fall/engine/game.ts';
import { powers } from '../../src/rules/heroes-fall/engine/powers.ts';
import { levelsToWin, startingLevels } from '../../src/rules/heroes-fall/engine/verdict.ts';
import { card, contentWith, setLevels, stage } from './arena.ts';

/** Plays the set-up with first answers, and lists who was asked what. */
function setUp(players, heroes) {
  const game = createGame(contentWith());
  const state = game.setup({ names: ['Ann', 'Bo', 'Cy', 'Di'].slice(0, players), deck: 'Test', heroes });
  const deal = createDealer('set-up');
  const asked = [];
  while (state.table.steps.at(-1).step !== 'declare') {
    const prompt = game.next(state);
    asked.push(`${state.table.steps.at(-1).step}${prompt.seat ?? ''}`);
    game.apply(state, prompt.kind === 'choice' ? prompt.moves[0] : deal(prompt));
  }
  return { state, asked };
}

const only = (asked, step) => asked.filter((each) => each.startsWith(step)).map((each) => each.slice(step.length));

describe('setting up', () => {
  test('a party of heroes with L levels needs 3 × (L − 1) level-ups', () => {
    expect([2, 4, 6].map(levelsToWin)).toEqual([3, 9, 15]);
  });

  test('only a hero’s lowest visible line counts', () => {
    expect(stage({ before: (state) => setLevels(state, 0, 3, 2, 1) }).totals.parties[0]).toEqual(powers(3, 2, 2));
  });

  test('everyone gets a level for each player above two, in turn order, and never a full party', () => {
    const { state, asked } = setUp(4, 'dealt');
    expect(only(asked, 'starting-level').join('')).toBe('00112233');
    expect(state.table.board.parties.map(levelsOf)).toEqual([2, 2, 2, 2]);
    expect([startingLevels(1, 4), startingLevels(2, 4), startingLevels(6, 2)]).toEqual([0, 0, 2]);
  });

  test('hands of seven come from the dungeon deck, and three cards are revealed, plus one a player above two', () => {
    for (const [players, size] of [
      [1, 3],
      [2, 3],
      [3, 4],
      [4, 5],
    ]) {
      const { state } = setUp(players, 'dealt');
      expect(state.hands.map((hand) => hand.length)).toEqual(Array(players).fill(7));
      expect(state.table.board.encounter).toHaveLength(size);
      expect(state.deck.shuffled).toHaveLength(48 - 7 * players - size);
    }
  });

  test('the card pool limits the players', () => {
    expect(lacksOf(contentWith(), 'Test', 4)).toEqual([]);
    expect(lacksOf(contentWith(), 'Test', 5)).toEqual([
      'A game for 5 players needs 15 heroes, not 12.',
      'A game for 5 players needs a dungeon deck of 53 cards, not 48.',
    ]);
  });

  test('a draft goes round the table, no hero is taken twice, and the first player is chosen afterwards', () => {
    const { state, asked } = setUp(2, 'drafted');
    expect(only(asked, 'recruit').join('')).toBe('010101');
    expect(only(setUp(2, 'chosen').asked, 'recruit').join('')).toBe('000111');
    expect(new Set(state.table.board.parties.flatMap(({ members }) => members.map(({ hero }) => hero))).size).toBe(6);
    expect(asked.indexOf('first-player')).toBeGreaterThan(asked.lastIndexOf('draw'));
  });
});

describe('the encounter', () => {
  test('the highest total is tested, not the highest card', () => {
    const { totals } = stage({ reveal: ['King', 'Cat', 'Cat'], before: (state) => setLevels(state, 0, 1, 3, 1) });
    expect(totals.encounter).toEqual(powers(3, 4, 0));
    expect(totals.margins).toEqual([-1, -3]);
  });

  test('beating any one of the tied powers is enough, and the best of them is the margin', () => {
    const game = stage({ hands: [['Imp', 'Imp', 'Ox'], []], reveal: ['Ox', 'Imp'] });
    expect(game.play('fight', 'fight', 'ally Imp', 'ally Imp', 'ally Ox').totals.margins[0]).toBe(3);
  });

  test('equal is not enough, and losing costs only the cards spent', () => {
    const game = stage({ hands: [['Ox', 'Cat'], []], reveal: ['Ox', 'Spike'] })
      .play('fight', 'fight', 'ally Ox')
      .passAll();
    expect(game.table.outcome.margins).toEqual([0, -2]);
    expect([game.table.round, levelsOf(game.table.board.parties[0]), game.state.hands]).toEqual([2, 0, [['Cat'], []]]);
  });

  test('totals are measured once everyone has passed, and never go below 0', () => {
    const cards = [
      card('trap', 'Flip', '', on('encounter', { kind: 'swap', from: 'strength', to: 'magic' })),
      card('trap', 'Sap', '', on('encounter', weaken('everyone', 'all', 5))),
    ];
    const game = stage({ cards, hands: [['Ox'], ['Flip', 'Sap']], reveal: ['Ox'] }).play('fight', 'fight', 'ally Ox');
    expect(game.totals.margins[0]).toBe(1);
    game.play('pass', 'trap Flip', 'trap Sap');
    expect(game.totals.parties[1]).toEqual(powers());
    expect(game.passAll().table.outcome).toMatchObject({ encounter: powers(0, 0, 2), margins: [-2, -2] });
  });

  test('with no icons any power wins; nobody pools power, and several may win', () => {
    expect(stage({}).play('fight', 'fight').passAll().table.outcome.margins).toEqual([1, 1]);
    expect(
      stage({ reveal: ['Spike'] })
        .play('fight', 'fight')
        .passAll().table.outcome.margins,
    ).toEqual([0, 0]);
  });

  test('reveal abilities go left to right after the whole deal, added cards included, but not for allies', () => {
    const cards = [
      card('monster', 'Horn', '', on('encounter', { kind: 'summon', amount: 1 })),
      card('monster', 'Gift', '', on('encounter', draw('everyone'))),
    ];
    const game = stage({ cards, hands: [['Horn'], []], reveal: ['Horn', 'Gift', 'Ox', 'Horn', 'Cat', 'Imp', 'Axe'] });
    expect(game.encounter).toEqual(['Horn', 'Gift', 'Ox', 'Horn', 'Axe']);
    expect(game.state.hands).toEqual([['Horn', 'Cat'], ['Imp']]);
    expect(game.play('fight', 'fight', 'ally Horn').encounter).toHaveLength(5);
  });

  test('an immediate trap changes the encounter at once, but waits for the declarations to reach fighters only', () => {
    const cards = [
      card('trap', 'Toll', '', on('encounter', discard('everyone'))),
      card('trap', 'Fog', '', on('encounter', swell('magic', 4))),
    ];
    const game = stage({ cards, hands: [['Ox'], ['Cat']], reveal: ['Toll', 'Fog'] });
    expect([game.step, game.totals.encounter.magic]).toEqual(['declare', 4]);
    game.play('loot', 'fight', 'discard Cat');
    expect([game.step, game.state.hands]).toEqual(['turn', [['Ox', 'Mote'], []]]);
  });

  test('a conditional trap goes off once, when its condition first holds', () => {
    const cards = [card('trap', 'Pit', '', on('encounter', { kind: 'rout', who: 'everyone' }, 'ally'))];
    const game = stage({ cards, hands: [['Ox', 'Cat'], []], reveal: ['Pit'] }).play(
      'fight',
      'fight',
      'ally Ox',
      'ally Cat',
    );
    expect([game.table.discards, game.table.board.parties[0].allies]).toEqual([['Ox'], ['Cat']]);
  });

  test('monster abilities do affect looters', () => {
    const cards = [card('monster', 'Thief', '', on('loot', discard('you')))];
    expect(stage({ cards, reveal: ['Thief'] }).play('loot').prompt).toMatchObject({
      seat: 0,
      moves: [{ type: 'discard' }],
    });
  });

  test('players declare in turn from the active player, and a looter may play the trap just drawn', () => {
    const game = stage({ active: 1, reveal: ['Ox', 'Ox', 'Ox', 'Spike'] });
    expect(game.prompt.seat).toBe(1);
    expect(game.play('loot', 'fight').prompt.moves).toEqual([{ type: 'trap', card: 'Spike' }, { type: 'pass' }]);
  });

  test('when everyone loots there is no play round, and the next player becomes active', () => {
    const { table } = stage({ hands: [['Spike'], []], reveal: ['Ox', 'Cat', 'King'] }).play('loot', 'loot');
    expect([table.round, table.board.active, table.discards]).toEqual([2, 1, ['Ox', 'Cat', 'King']]);
  });
});

describe('playing cards', () => {
  const use = { type: 'use', card: 'Ann Brute', hero: 'Ann Brute' };

  test('a looter may play traps and abilities, but no monster, boss or relic', () => {
    const game = stage({ hands: [['Ox', 'King', 'Axe', 'Spike'], []], talent: on('use', swell('magic', 1)) });
    expect(game.play('loot', 'fight').prompt.moves.map(({ type }) => type)).toEqual(['trap', 'use', 'pass']);
  });

  test('the opening turn is never a pass, passing locks nobody out, and the round ends when all pass in a row', () => {
    const game = stage({ hands: [['Ox'], ['Ox']], reveal: ['Imp'] }).play('fight', 'fight', 'pass', 'pass');
    expect([game.step, game.prompt.seat]).toEqual(['turn', 0]);
    game.play('ally Ox', 'pass', 'ally Ox', 'pass', 'pass');
    expect([game.step, game.prompt.seat, game.prompt.suggested]).toEqual(['turn', 1, { type: 'pass' }]);
    expect(game.play('pass').table.round).toBe(2);
  });

  test('a losing fighter who could still play is asked for the last pass', () => {
    expect(
      stage({ hands: [['Imp'], []], reveal: ['Imp'] }).play('fight', 'fight', 'pass', 'pass').prompt.suggested,
    ).toBeUndefined();
  });

  test('a play resolves at once, with no answer from anyone else', () => {
    const game = stage({ hands: [['Spike'], ['Spike']] }).play('fight', 'fight', 'trap Spike');
    expect([game.prompt.seat, game.totals.margins]).toEqual([0, [0, 0]]);
  });

  test('a hero ability works from level 1, once an encounter, and lasts to its end', () => {
    const game = stage({ talent: on('use', boost('agility', 2)), reveal: ['Ox'] }).play('fight', 'fight', use);
    expect([game.totals.parties[0].agility, game.offers(use)]).toEqual([3, false]);
    game.passAll().play('fight', 'fight', 'pass');
    expect([game.totals.parties[0].agility, game.offers(use)]).toEqual([1, true]);
  });

  test('allies and played traps are discarded after the encounter', () => {
    const game = stage({ hands: [['Cat', 'Spike'], []], reveal: ['Ox', 'Ox', 'Ox'] });
    game.play('fight', 'fight', 'ally Cat', 'trap Spike').passAll();
    expect(game.table.discards).toEqual(['Ox', 'Ox', 'Ox', 'Spike', 'Cat']);
  });

  test('only a boss may be played into the encounter, where its reveal ability triggers', () => {
    const cards = [card('boss', 'Queen', 'M', on('encounter', { kind: 'summon', amount: 1 }))];
    const game = stage({ cards, hands: [['Ox', 'Axe', 'Queen'], []] }).play('fight', 'fight');
    expect(['unleash Ox', 'unleash Axe', 'ally Queen'].map((move) => game.offers(move))).toEqual([false, false, true]);
    expect(game.play('unleash Queen').encounter).toHaveLength(5);
  });
});

describe('relics', () => {
  test('a relic must match any printed line, counts at once with all its icons, and stays', () => {
    const game = stage({ cards: [card('relic', 'Orb', 'MMA')], hands: [['Wand', 'Orb'], []], reveal: ['Ox'] }).play(
      'fight',
      'fight',
    );
    expect(['Brute', 'Rogue', 'Mage'].map((role) => game.offers(`equip Wand Ann ${role}`))).toEqual([
      true,
      false,
      true,
    ]);
    expect(game.play('equip Orb Ann Rogue').totals.parties[0]).toEqual(powers(1, 2, 3));
    expect(game.passAll().totals.parties[0]).toEqual(powers(1, 2, 3));
  });

  test('a relic without icons fits any hero, and replacing one discards it', () => {
    const game = stage({ cards: [card('relic', 'Charm', '')], hands: [['Axe', 'Charm'], []] });
    game.play('fight', 'fight', 'equip Axe Ann Brute', 'equip Charm Ann Brute');
    expect([game.table.discards, game.prompt.moves]).toEqual([['Axe'], [{ type: 'pass' }]]);
  });

  test('in the encounter, a relic’s icons count and its ability does not', () => {
    const cards = [card('relic', 'Idol', 'M', on('party', swell('all', 5)), on('loot', draw('you')))];
    const game = stage({ cards, reveal: ['Idol'] }).play('loot');
    expect([game.totals.encounter, game.state.hands[0]]).toEqual([powers(0, 0, 1), ['Mote']]);
  });

  test('each winner claims one relic, by margin and then clockwise, and the rest are discarded', () => {
    const game = stage({ hands: [['Ox'], ['Ox', 'Ox'], ['Ox']], active: 2, reveal: ['Axe', 'Axe', 'Wand', 'Wand'] });
    game.play('fight', 'fight', 'fight', 'ally Ox', 'pass', 'ally Ox', 'pass', 'ally Ox', 'ally Ox').passAll();
    game.play('level Cy Brute', 'level Ann Brute', 'level Bo Brute', 'claim Wand', 'claim Axe', 'leave-relics');
    expect(game.state.hands).toEqual([[], ['Wand'], ['Axe']]);
    expect(game.table.discards.slice(0, 2)).toEqual(['Axe', 'Wand']);
  });
});

describe('winning', () => {
  const nearlyFull =
    (...seats) =>
    (state) => {
      for (const seat of seats) setLevels(state, seat, 3, 3, 2);
    };

  test('a win is one level on a hero that is not full, whatever the margin', () => {
    const game = stage({ before: (state) => setLevels(state, 0, 3, 1, 1) })
      .play('fight', 'loot')
      .passAll();
    expect(game.prompt.moves.map(({ hero }) => hero)).toEqual(['Ann Rogue', 'Ann Mage']);
    expect(game.play('level Ann Mage').table).toMatchObject({ round: 2, outcome: { margins: [3, null] } });
  });

  test('a boss goes to the biggest margin, even in the first encounter, and a tie to the active player', () => {
    const hands = [
      ['Ox', 'Ox', 'Ox'],
      ['Ox', 'Ox'],
    ];
    const fight = () =>
      stage({ hands, active: 1, reveal: ['King'] }).play(
        'fight',
        'fight',
        'ally Ox',
        'ally Ox',
        'pass',
        'ally Ox',
        'ally Ox',
      );
    expect(fight().passAll().table.victory).toEqual({ seat: 1, by: 'boss' });
    expect(fight().play('ally Ox').passAll().prompt).toEqual({ kind: 'over', scores: [1, 0] });
  });

  test('an allied boss wins nothing, and an unbeaten boss is discarded', () => {
    expect(
      stage({ hands: [['King'], []] })
        .play('fight', 'loot', 'ally King')
        .passAll().step,
    ).toBe('level');
    const { table } = stage({ reveal: ['King', 'King', 'Ox'] })
      .play('fight', 'fight')
      .passAll();
    expect([table.victory, table.discards]).toEqual([null, ['King', 'King', 'Ox']]);
  });

  test('two bosses are beaten like one', () => {
    const game = stage({ hands: [['Ox', 'Ox', 'Ox'], []], reveal: ['King', 'King'] }).play('fight', 'fight');
    expect(game.play('ally Ox', 'ally Ox', 'ally Ox').passAll().table.victory).toEqual({ seat: 0, by: 'boss' });
  });

  test('a looter is asked for the last pass when a rival is about to win the game', () => {
    const game = stage({ hands: [['Spike'], []], before: nearlyFull(1) }).play('loot', 'fight', 'pass', 'pass');
    expect([game.prompt.seat, game.prompt.suggested]).toEqual([0, undefined]);
  });

  test('a boss win comes before a last level', () => {
    const game = stage({ hands: [['Ox'], ['King', 'Ox']], reveal: ['King'], before: nearlyFull(0) });
    game.play('fight', 'fight', 'ally Ox', 'pass', 'ally King', 'ally Ox').passAll();
    expect([game.table.outcome.margins, game.table.victory]).toEqual([[2, 3], { seat: 1, by: 'boss' }]);
  });

  test('reaching full level together goes by seat order from the active player, not margin', () => {
    const game = stage({ hands: [['Ox'], []], active: 1, before: nearlyFull(0, 1) });
    expect(game.play('fight', 'fight', 'pass', 'ally Ox').passAll().table.victory).toEqual({ seat: 1, by: 'levels' });
  });

  test('a solo score counts looted and lost encounters', () => {
    const game = stage({ hands: [[]], reveal: ['Ox', 'Ox', 'Ox', 'Cat', 'Imp', 'Imp', 'Imp'], before: nearlyFull(0) });
    game.play('loot', 'fight').passAll();
    expect(game.game.standing(game.state).soloScore).toBeUndefined();
    expect(game.game.standing(game.play('fight').passAll().state).soloScore).toBe(3);
  });
});

describe('the deck', () => {
  test('discards are reshuffled in the middle of a reveal, and cards in play stay out', () => {
    const before = (state) => {
      state.deck.shuffled = ['King'];
      state.table.discards = ['Ox', 'Ox', 'Ox'];
    };
    const { encounter, state } = stage({ before });
    expect([encounter, state.deck.shuffled, state.table.discards]).toEqual([['King', 'Ox', 'Ox'], ['Ox'], []]);
  });

  test('a dungeon with exactly one encounter left has run dry too', () => {
    const before = (state) => {
      state.deck.shuffled = ['King', 'King', 'King'];
    };
    expect(stage({ hands: [[...Array(6).fill('Ox'), 'Cat', 'Cat'], []], before }).step).toBe('discard');
  });

  test('there is no hand limit, until an encounter cannot be filled and everyone discards down to seven', () => {
    const hands = [[...Array(6).fill('Ox'), 'Cat', 'Cat', 'Cat'], ['Imp']];
    expect(stage({ hands }).step).toBe('declare');
    const before = (state) => {
      state.deck.shuffled = ['Axe'];
    };
    const game = stage({ hands, before }).play('discard Cat', 'discard Cat');
    expect([game.encounter, game.state.hands.map((hand) => hand.length)]).toEqual([
      ['Axe', 'Cat', 'Cat'],
      [7, 1],
    ]);
  });
});
