import { describe, expect, test } from 'vitest';
import { seenBy } from '../../src/rules/core/events.ts';
import { measureAll } from '../../src/rules/core/log.ts';
import { Match } from '../../src/rules/core/match.ts';
import { Refusal } from '../../src/rules/core/refusal.ts';
import { createPig } from '../support/pig.ts';

const GO = { type: 'go' };
const REST = { type: 'rest' };
const add = (amount) => ({ type: 'add', amount });
const lane = (to) => ({ type: 'lane', to });

function start(setup = {}, inputs = []) {
  const match = Match.start(createPig(), {
    mode: 'play',
    options: { goal: 1000 },
    seed: 's',
    controllers: [],
    byHand: false,
    ...setup,
  });
  for (const input of inputs) match.play(input);
  return match;
}
const atTable = (inputs) => start({ mode: 'table', byHand: true }, inputs);
const reopen = (match, machine = createPig()) => new Match(machine, JSON.parse(JSON.stringify(match.record)));

describe('inputs', () => {
  test('the app takes suggestions and rolls seeded dice', () => {
    const { entries } = start({}, [GO]).record;
    expect(entries.map((entry) => entry.by)).toEqual(['person', 'app', 'app']);
    expect(entries[1].alternatives).toHaveLength(3);
  });

  test('dice by hand wait, and "Roll for me" gives the seeded face', () => {
    const match = atTable([GO]);
    expect(match.prompt.kind).toBe('roll');
    expect(() => match.play(7)).toThrow(Refusal);
    match.leaveToChance();
    expect(match.state).toEqual(start({}, [GO]).state);
  });

  test("a side's choice goes to a person on it, and to a bot only where there is none", () => {
    expect(start({ controllers: ['veteran', 'person'] }, [GO]).state.step).toBe('act');
    expect(start({ controllers: ['veteran', 'novice'] }, [GO]).state.step).toBe('lane');
  });

  test('a rule that throws leaves the match as it was', () => {
    const match = start({}, [add(3)]);
    expect(() => match.play({ type: 'crash' })).toThrow('A fault in the rules');
    expect(match.state.total).toBe(3);
    expect(match.record.entries).toHaveLength(1);
  });

  test('a stored line tells its secret only to its seats', () => {
    const line = { text: 'A card', rule: 'draw', secret: { seats: [0], text: 'Gold' } };
    expect([0, 1, undefined].map((viewer) => seenBy({}, line, viewer))).toEqual(
      ['Gold', 'A card', 'A card'].map((text) => ({ text, rule: 'draw' })),
    );
  });

  test('a change of seating is an entry, which Undo takes back and a mend keeps', () => {
    const match = atTable([add(1)]);
    match.reseat({ byHand: false });
    match.mend(1, add(2));
    expect(match.record.entries.map(({ id, label }) => [id, label])).toEqual([
      [1, 'add'],
      [2, 'The app rolls and deals'],
    ]);
    expect(match.seating.byHand).toBe(false);
    match.undo();
    expect(match.seating.byHand).toBe(true);
    expect(match.state.total).toBe(2);
  });

  test('a change of seating that outlives a mend changes only what it changed', () => {
    const match = start({ controllers: ['person', 'novice'] });
    match.reseat({ controllers: ['person', 'person'] }, add(1));
    match.reseat({ byHand: true });
    match.mend(1, null);
    expect(match.seating).toEqual({ controllers: ['person', 'novice'], byHand: true });
  });

  test('undoing the end of a game with secrets, which showed them all, marks it as assisted', () => {
    const match = reopen(start({ options: { goal: 5 } }, [add(5)]), { ...createPig(), conceal: (event) => event });
    match.undo();
    expect(match.record.assisted).toBe(true);
  });

  test('an id is never given twice, even after an Undo and a reload', () => {
    const match = start({}, [REST, REST]);
    match.undo();
    const again = reopen(match);
    again.play(REST);
    expect(again.record.entries.map(({ id }) => id)).toEqual([1, 3]);
  });
});

describe('undo', () => {
  test('never rerolls, even after a reload', () => {
    const match = start({}, [GO, GO, GO]);
    const again = reopen(match);
    again.undo();
    again.undo();
    again.play(GO);
    again.play(GO);
    expect(again.state).toEqual(match.state);
  });

  test('is free until something is revealed, and always free at the table', () => {
    const match = start({}, [GO, REST]);
    match.undo();
    expect(match.record.assisted).toBe(false);
    match.undo();
    expect(match.record.assisted).toBe(true);

    const table = atTable([GO, 3]);
    table.undo();
    expect(table.record.assisted).toBe(false);
  });

  test('a new input ends redo', () => {
    const match = start({}, [GO]);
    match.undo();
    expect(match.redoable.label).toBe('go');
    match.play(REST);
    expect(() => match.redo()).toThrow(Refusal);
  });

  test('after a rules fix the game resumes, new moves undo, and old ones say why they cannot', () => {
    const fixed = reopen(start({}, [GO, GO]), createPig({ bonus: 1 }));
    const { total } = fixed.state;
    fixed.play(GO);
    fixed.play(GO);
    fixed.undo();
    fixed.undo();
    expect(() => fixed.undo()).toThrow(/older rules/);
    expect(fixed.state.total).toBe(total);
  });

  test('a long game keeps a checkpoint every fifty inputs', () => {
    const { entries } = start({}, Array(120).fill(REST)).record;
    expect(entries.flatMap((entry, index) => (entry.checkpoint ? [index] : []))).toEqual([0, 50, 100]);
  });
});

describe('mending', () => {
  test('a changed tie keeps the dice typed after it', () => {
    const match = atTable([GO, 4]);
    expect(match.mend(2, lane('right'))).toEqual([]);
    expect(match.state).toMatchObject({ lane: 'right', total: 4 });
  });

  test('a typed die waits for its roll when a changed tie puts another first', () => {
    const match = atTable([GO, 4]);
    match.mend(2, lane('detour'));
    expect(match.state.total).toBe(0);
    match.play(1);
    expect(match.state.total).toBe(4);
  });

  test('a later changed tie survives an earlier change', () => {
    const match = atTable([add(1), GO, 4]);
    match.mend(3, lane('right'));
    match.mend(1, add(2));
    expect(match.state).toMatchObject({ lane: 'right', total: 6 });
  });

  test('changing a tie does not mark a game as assisted, and changing a move does', () => {
    const match = start({}, [GO]);
    match.mend(2, lane('right'));
    expect(match.record.assisted).toBe(false);
    match.mend(1, REST);
    expect(match.record.assisted).toBe(true);
  });

  test('entries that would no longer fit are named before anything changes', () => {
    const match = atTable([add(5), add(-4), add(2)]);
    expect(match.misfitsOf(1, null).map((entry) => entry.input)).toEqual([add(-4)]);
    expect(match.state.total).toBe(3);
    match.mend(1, null);
    expect(match.state.total).toBe(2);
  });
});

test('a game can be measured at every step', () => {
  const match = atTable([add(5), add(-4), add(2)]);
  expect(measureAll(match.machine, match.record, (state) => state.total)).toEqual([0, 5, 1, 3]);
});
