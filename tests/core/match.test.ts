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
      [3, 'Change to add'],
    ]);
    expect(match.seating.byHand).toBe(false);
    match.undo();
    match.undo();
    expect(match.seating.byHand).toBe(true);
    expect(match.state.total).toBe(1);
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
    match.mend(2, lane('right'));
    expect(match.state).toMatchObject({ lane: 'right', total: 4 });
  });

  test('a typed die waits for its roll when a changed tie puts another first', () => {
    const match = atTable([GO, 4]);
    match.mend(2, lane('detour'));
    expect([match.state.total, match.waiting]).toEqual([0, 1]);
    const again = reopen(match);
    again.play(1);
    expect([again.state.total, again.waiting]).toEqual([4, 0]);
    again.undo();
    expect(again.state).toMatchObject({ lane: 'left', total: 4 });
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

  test('an entry that no longer fits is set aside, and comes back with the one that was removed', () => {
    const match = atTable([add(5), add(-4), add(2)]);
    match.mend(1, null);
    expect(match.record.entries.map(({ held }) => held?.hold)).toEqual(['removed', 'aside', undefined, undefined]);
    expect(match.state.total).toBe(2);
    match.play(add(10));
    match.mend(1, match.revisionsOf(1)[0].input);
    expect(match.state.total).toBe(13);
  });

  test('mends undo one by one, across reloads, and do not nest in the log', () => {
    let match = atTable([add(1), add(10)]);
    for (const amount of [2, 3, 4]) match.mend(1, add(amount));
    expect(JSON.stringify(match.record).match(/"amendment"/g)).toHaveLength(3);
    for (const total of [13, 12, 11, 1]) {
      match = reopen(match);
      match.undo();
      expect(match.state.total).toBe(total);
    }
  });

  test('a tie that the app answered is kept, though its default has changed', () => {
    const pig = createPig();
    const next = (state) => {
      const prompt = pig.next(state);
      return prompt.suggested
        ? { ...prompt, purpose: `tie ${state.turn}`, suggested: prompt.moves[state.total % 2] }
        : prompt;
    };
    const match = reopen(atTable([add(2)]), { ...pig, next });
    match.play(GO);
    match.mend(1, add(3));
    expect(match.state.lane).toBe('left');
  });

  test('Undo after a changed tie leaves no question open', () => {
    const match = atTable([GO]);
    match.mend(2, lane('right'));
    match.undo();
    expect(match.state).toMatchObject({ lane: 'left', step: 'roll' });
  });

  test('a mend that is refused, or that trips on a rule, changes nothing', () => {
    const match = atTable([add(5), add(2)]);
    const { record } = reopen(match);
    expect(() => match.mend(1, add(-1))).toThrow(Refusal);
    expect(() => match.mend(1, { type: 'crash' })).toThrow('A fault in the rules');
    expect(match.record).toEqual(record);
  });

  test('a number entered in parts is one entry, even where its first part ends the game', () => {
    const match = start({ mode: 'table', options: { goal: 8 } }, [add(10)]);
    match.extend(add(13));
    expect(match.record.entries.map(({ id, input }) => [id, input])).toEqual([[1, add(13)]]);
    match.undo();
    expect(match.state.total).toBe(0);
  });
});

test('a game can be measured at every step', () => {
  const match = atTable([add(5), add(-4), add(2)]);
  expect(measureAll(match.machine, match.record, (state) => state.total)).toEqual([0, 5, 1, 3]);
});
