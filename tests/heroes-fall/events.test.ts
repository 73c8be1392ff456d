import { describe, expect, test } from 'vitest';
import { createRng } from '../../src/rules/core/chance.ts';
import { linesOf } from '../../src/rules/core/events.ts';
import { createCatalogue } from '../../src/rules/heroes-fall/cards/catalogue.ts';
import { boost, discard, draw, on, weaken } from '../../src/rules/heroes-fall/cards/shorthand.ts';
import { isIdle } from '../../src/rules/heroes-fall/text/obstacles.ts';
import { card, contentWith, stage } from './arena.ts';

const USE = { type: 'use', card: 'Ann Brute', hero: 'Ann Brute' };
const WARD = on('party', { kind: 'ward' });

/** The lines of these moves, and of all that follows by itself. */
function told(staged, ...moves) {
  const from = staged.events.length;
  staged.play(...moves);
  return linesOf(staged.game, staged.events.slice(from), staged.game.view(staged.state)).map(({ text }) => text);
}

describe('an ability is told as it happened', () => {
  const using = (effect, staging = {}) => {
    const staged = stage({ talent: on('use', effect), reveal: ['Ox'], ...staging });
    return told(staged.play(...staged.state.hands.map(() => 'fight')), USE).slice(1);
  };

  test('one that finds its card names it', () => {
    expect(using({ kind: 'recover', what: 'monster' }, { before: ({ table }) => table.discards.push('Imp') })).toEqual([
      'Ann Brute, for Ann: Take the topmost monster from the discard pile.',
      'Ann takes Imp.',
    ]);
  });

  test.each([
    [{ kind: 'recover', what: 'monster' }, 'There is no monster in the discard pile.'],
    [{ kind: 'banish', what: 'trap' }, 'There is no trap in the encounter.'],
    [{ kind: 'snatch', what: 'relic' }, 'There is no relic in the encounter.'],
    [{ kind: 'rout', who: 'rivals' }, 'It finds no ally to discard.'],
  ])('%j with nothing to take says so', (effect, line) => {
    expect(using(effect)).toEqual([`Ann Brute, for Ann: ${line}`]);
  });

  test.each([draw('rivals'), discard('rivals')])('%j with no rival affects nobody', (effect) => {
    expect(using(effect, { hands: [[]] })).toEqual(['Ann Brute, for Ann: It affects nobody.']);
  });

  test('a discard that outruns a hand names the player', () => {
    const staged = stage({ talent: on('use', discard('rivals', 2)), hands: [[], ['Ox'], []] });
    expect(told(staged.play('fight', 'fight', 'fight', USE), 'discard Ox')).toEqual([
      'Bo discards Ox.',
      'Bo has no card left to discard.',
      'Cy has no card left to discard.',
    ]);
  });

  test.each([
    [draw('you', 2), ['Ann draws Mote.', 'There is no card left for Ann to draw.']],
    [{ kind: 'summon', amount: 2 }, ['Mote is revealed.', 'There is no card left to reveal.']],
  ])('%j with one card left stops short', (effect, lines) => {
    const before = ({ deck }) => {
      deck.shuffled = ['Ox', 'Mote', 'Mote', 'Mote'];
    };
    expect(using(effect, { before }).slice(1)).toEqual(lines);
  });

  test('a rout names those who had no ally to lose', () => {
    const cards = [card('trap', 'Pit', '', on('encounter', { kind: 'rout', who: 'everyone' }, 'ally'))];
    const staged = stage({ cards, hands: [['Ox'], [], []], reveal: ['Pit'] }).play('fight', 'fight', 'loot');
    expect(told(staged, 'ally Ox').slice(2)).toEqual([
      'Bo has no ally to discard.',
      'Pit sends Ox to the discard pile.',
    ]);
  });

  test.each([discard('everyone'), weaken('everyone', 'all', 1), { kind: 'ban', what: 'allies' }])(
    'a trap with %j names the fighter that it passes by',
    (effect) => {
      const cards = [card('trap', 'Toll', '', on('encounter', effect))];
      const staged = (stance) => stage({ cards, talent: WARD, hands: [['Toll'], ['Ox']] }).play(stance, 'fight');
      expect(told(staged('fight'), 'trap Toll').at(-1)).toBe('Toll passes Ann by.');
      expect(told(staged('loot'), 'trap Toll')).not.toContain('Toll passes Ann by.');
    },
  );

  test('an ally under a ban is not credited with its icons', () => {
    const cards = [card('trap', 'Gate', '', on('encounter', { kind: 'ban', what: 'allies' }))];
    const staged = stage({ cards, talent: WARD, hands: [['Ox'], ['Ox']], reveal: ['Gate'] }).play('fight', 'fight');
    expect(told(staged, 'ally Ox', 'pass', 'ally Ox')).toEqual([
      'Ann allies with Ox: 2 Strength.',
      'Bo allies with Ox, whose icons do not count.',
    ]);
  });
});

test('each phase and turn is marked once', () => {
  const { events } = stage({ hands: [['Cat'], []], reveal: ['Ox'] })
    .play('fight', 'loot', 'ally Cat')
    .passAll();
  const marks = events.filter(({ type }) => /began|judged|cleared/.test(type));
  expect(marks.map(({ type, seat }) => `${type}${seat ?? ''}`).join(' ')).toBe(
    'encounter-began0 declaring-began play-round-began turn-began0 turn-began1 turn-began0 judged cleared encounter-began1 declaring-began',
  );
});

describe('secrets', () => {
  /** Bo loots a card and passes. All that a viewer is sent on the way, as JSON. */
  function sentTo(viewer, held, looted) {
    const staged = stage({ hands: [['Ox'], [held]], reveal: ['Ox', 'Ox', 'Ox', looted] });
    const { game, state, events } = staged;
    const sent = ['fight', 'loot', 'pass', 'pass', 'pass'].map((type) => {
      const { seat, isPrivate } = staged.prompt;
      const label = game.label(state, { type });
      staged.play(type);
      return JSON.stringify([seat, isPrivate, label, game.view(state, viewer), game.standing(state)]);
    });
    return [...sent, JSON.stringify(events.map((event) => game.conceal(event, viewer)))];
  }

  test('a seat with nothing to play looks like one that chose to pass, to all but itself', () => {
    for (const viewer of [0, undefined]) expect(sentTo(viewer, 'Cat', 'Imp')).toEqual(sentTo(viewer, 'Spike', 'Spike'));
    expect(sentTo(1, 'Cat', 'Imp').at(-1)).toContain('Imp');
  });

  test('a choice from a hand is private, unless all can see that the hand is empty', () => {
    const staged = stage({ talent: on('use', discard('rivals')), hands: [[], ['Ox', 'Ox']] });
    const asked = ['fight', 'loot', USE, 'discard Ox', 'pass', 'pass'].map((move) => {
      const { isPrivate } = staged.prompt;
      staged.play(move);
      return isPrivate;
    });
    expect(asked).toEqual([false, false, false, true, false, true]);
  });

  test('a public view holds no hand, and a guess from it deals every hand', () => {
    const { game, state } = stage({ hands: [['King'], ['Wand']] });
    const view = game.view(state, undefined);
    expect(JSON.stringify(view)).not.toMatch(/King|Wand/);
    expect(game.view(game.determinise(view, createRng('guess')), undefined)).toEqual(view);
  });
});

test('a refused play is explained from what is face up', () => {
  const staged = stage({ talent: on('use', boost('all', 1)) });
  const ruleAgainst = (move) => staged.game.obstacle(staged.state, move)?.rule;
  expect(ruleAgainst({ type: 'ally', card: 'Ox' })).toBe('turns');
  staged.play('loot', 'fight', USE);
  const moves = [{ type: 'ally', card: 'Ox' }, USE, { type: 'trap', card: 'Spike' }, { type: 'ally', card: 'Nothing' }];
  expect(moves.map(ruleAgainst)).toEqual(['looter-plays', 'hero-abilities', undefined, undefined]);
});

test.each([
  [{ kind: 'recover', what: 'monster' }, 'fight', true],
  [{ kind: 'banish', what: 'trap' }, 'fight', true],
  [{ kind: 'banish', what: 'monster' }, 'fight', false],
  [{ kind: 'rout', who: 'rivals' }, 'fight', true],
  [discard('rivals'), 'fight', true],
  [draw('you'), 'loot', false],
  [boost('magic', 2), 'fight', false],
  [boost('magic', 2), 'loot', true],
])('%j, for a party that chose to %s, is idle: %s', (effect, stance, expected) => {
  const talent = on('use', effect);
  const { game, state } = stage({ talent, reveal: ['Ox'], hands: [[], []] }).play(stance, 'fight');
  expect(isIdle(createCatalogue(contentWith([], talent)), game.view(state, 0), USE)).toBe(expected);
});
