import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Match } from '../../src/rules/core/match.ts';
import { STOCK } from '../../src/rules/hexfall/engine/content.ts';
import { heroOf } from '../../src/rules/hexfall/engine/figures.ts';
import { createGame } from '../../src/rules/hexfall/engine/game.ts';
import { readArchive } from '../../src/transfer/archive.ts';
import { randomFixes } from './fixes.ts';
import { attack, correct, enter, sitDown, slay } from './table.ts';

const healthOf = (match, ...heroes) => heroes.map((id) => heroOf(match.state, id).health);
const heldIn = (match) => match.record.entries.filter(({ by, held }) => by === 'person' && held).map(({ id }) => id);
const turn = (hero) => ({ type: 'take-turn', hero });

/** Round 1 on the Basic map, with no harm done: Grunts 1 and 4 are with the Warrior, 2 and 5 with the Ranger. */
function afterFirstAttacks() {
  const match = sitDown();
  enter(match, 'monster-phase', 1, 1, 1, 1, 1, 1);
  return match;
}

describe('fixing a die', () => {
  test('keeps who took each later attack', () => {
    const match = sitDown();
    const { tile } = heroOf(match.state, 'ranger');
    enter(
      match,
      correct(
        { type: 'put-hero', hero: 'barbarian', tile },
        ...['warrior', 'mage'].map((hero) => ({ type: 'set-health', hero, amount: 0 })),
        ...[1, 3].map((monster) => ({ type: 'put-monster', monster, tile })),
      ),
      'monster-phase',
    );
    const [first] = enter(match, 2, 2, 5, 4);
    expect(healthOf(match, 'ranger', 'barbarian')).toEqual([8, 12]);
    match.mend(first, 6);
    expect(healthOf(match, 'ranger', 'barbarian')).toEqual([5, 12]);
  });

  test('that killed asks for the survivor’s die, and every other die stays with its monster', () => {
    const match = afterFirstAttacks();
    const [, , killing] = enter(match, turn('ranger'), attack(2), 6);
    enter(match, 'monster-phase');
    while (match.prompt.kind === 'roll') match.play(1 + (match.state.steps.at(-1).check.monster % 5));
    enter(match, slay(2));
    const before = match.state;

    match.mend(killing, 1);
    expect(match.state.steps.at(-1).check).toMatchObject({ monster: 2, heroes: ['ranger'] });
    expect(match.waiting).toBeGreaterThan(0);
    enter(match, 1);
    expect(match.waiting).toBe(0);
    expect(match.state.monsters.find(({ id }) => id === 2)).toMatchObject({
      health: 1,
      tile: heroOf(before, 'ranger').tile,
    });
    expect(healthOf(match, 'warrior')).toEqual([heroOf(before, 'warrior').health]);
    expect(match.state.monsters.filter(({ tile }) => tile === heroOf(before, 'warrior').tile)).toHaveLength(2);

    match.undo();
    expect(match.state).toEqual(before);
  });

  test('in random games changes no later entry’s subject, answers no tie afresh, and can be undone', () => {
    const fixes = [...randomFixes(process.env.SOAK ? 400 : 8, 10)];
    expect(fixes.flatMap(({ faults }) => faults)).toEqual([]);
    expect(fixes.some(({ wasPaused }) => wasPaused)).toBe(true);
  }, 600_000);
});

test('an attack that is fixed to another monster keeps its die', () => {
  const match = afterFirstAttacks();
  const [, action] = enter(match, turn('ranger'), attack(2), 6);
  match.mend(action, attack(5));
  expect(match.state.monsters.map(({ id }) => id)).toEqual([1, 2, 3, 4, 6]);
});

test('a turn that is removed takes its moves along, and gives them to nobody else', () => {
  const match = afterFirstAttacks();
  const [, second, ...rest] = enter(match, turn('warrior'), turn('ranger'), attack(2), 6);
  match.mend(second, null);
  expect(heldIn(match).toSorted()).toEqual([second, ...rest].toSorted());
  expect(match.state.monsters).toHaveLength(6);
});

test('a monster phase that is removed and put back has its dice on either side of a correction, as before', () => {
  const match = sitDown();
  const [phase] = enter(match, 'monster-phase', 1, 6, correct({ type: 'set-health', hero: 'ranger', amount: 5 }), 1);
  const before = match.state;
  match.mend(phase, null);
  match.mend(phase, { type: 'monster-phase' });
  expect(match.state).toEqual(before);
});

test('a wound is a change and Slain is slain, whatever is fixed before them', () => {
  const match = afterFirstAttacks();
  const brute = { type: 'add-monster', kind: 'brute', tile: 9 };
  const wound = (monster, amount) => ({ type: 'wound', monster, amount });
  const [, first, , other] = enter(match, correct(brute, brute), wound(7, 1), wound(7, 1), wound(8, 3), slay(8));
  match.mend(first, wound(7, 2));
  match.mend(other, wound(8, 1));
  expect(match.state.monsters.slice(6)).toMatchObject([{ id: 7, health: 1 }]);
});

test('a monster added by hand keeps its wounds when the one added before it is removed', () => {
  const match = afterFirstAttacks();
  const brute = correct({ type: 'add-monster', kind: 'brute', tile: 9 });
  const [first] = enter(match, brute, brute, { type: 'wound', monster: 8, amount: 3 });
  const [lost] = enter(match, slay(7));
  enter(match, correct({ type: 'set-monster-health', monster: 8, amount: 2 }));
  match.mend(first, null);
  expect(match.state.monsters.slice(6)).toMatchObject([{ id: 7, health: 2 }]);
  expect(heldIn(match)).toEqual([first, lost]);
});

test('a correction that loses one of its monsters keeps the rest, and gets it back', () => {
  const match = afterFirstAttacks();
  const [wound] = enter(match, { type: 'wound', monster: 1, amount: 1 });
  enter(match, correct({ type: 'put-monster', monster: 1, tile: 9 }, { type: 'set-health', hero: 'mage', amount: 3 }));
  const before = match.state;
  match.mend(wound, slay(1));
  expect([match.state.monsters.length, ...healthOf(match, 'mage')]).toEqual([5, 3]);
  match.mend(wound, { type: 'wound', monster: 1, amount: 1 });
  expect(match.state).toEqual(before);
});

test('what else an entry may have been never has two buttons alike', () => {
  const match = sitDown({ overseer: true });
  enter(match, 'monster-phase');
  while (match.state.steps.at(-1).step !== 'party') match.play(match.prompt.moves?.[0] ?? 1);
  enter(
    match,
    slay(1),
    { type: 'place', hero: 'mage', tile: 9 },
    { type: 'looted', hero: 'mage', tile: match.state.shards[0], face: 1 },
  );
  for (const { id, label } of match.record.entries.slice(1)) {
    const labels = [label, ...match.revisionsOf(id).map((revision) => revision.label)];
    expect(labels.length).toBeGreaterThan(1);
    expect(new Set(labels).size, labels.join('; ')).toBe(labels.length);
  }
});

test('Undo after Change or Reroll never stops on a question that the app answers', () => {
  const match = sitDown();
  enter(match, correct({ type: 'set-power-up', hero: 'mage', powerUp: 'luck', amount: 1 }), 'monster-phase', 6, 6, 6);
  const before = match.state;
  const latest = (type) => match.record.entries.findLast(({ input }) => input?.type === type).id;
  match.mend(latest('defend'), { type: 'defend', hero: 'mage' });
  match.undo();
  expect(match.state).toEqual(before);
  match.mend(latest('keep'), { type: 'reroll' });
  enter(match, 1);
  while (match.undoable) {
    match.undo();
    expect(['roll', 'muster']).toContain(match.state.steps.at(-1).step);
  }
});

describe('a game of format 1', () => {
  const written = () =>
    JSON.parse(readFileSync(new URL('../frozen/data/v1-hexfall-table.json', import.meta.url), 'utf8'));

  test('learns where its monsters came from, and its dice can be fixed', async () => {
    const [save] = (await readArchive(JSON.stringify(written()))).games;
    const match = new Match(createGame(STOCK), save);
    match.mend(save.entries.find(({ label }) => label === 'Rolled 4').id, 6);
    expect([...healthOf(match, 'mage'), ...heldIn(match)]).toEqual([3]);
  });

  test('whose correction set off a rule keeps its position and its lines', async () => {
    const archive = written();
    const [game] = archive.games;
    const lines = ['Set by hand: Portal A sealed.', 'The seal heals Mage by 3, to 8.'];
    const events = lines.map((text) => ({ text, rule: 'corrections' }));
    game.entries.push({
      by: 'person',
      input: { type: 'set-portal', tile: 3, isOpen: false },
      label: 'Portal A sealed',
      events,
    });
    Object.assign(game.position.state, { openPortals: [6, 17], sealedPortals: [3] });
    game.position.state.heroes[2].health = 8;

    const [save] = (await readArchive(JSON.stringify(archive))).games;
    expect(save.position).toMatchObject(game.position);
    expect(save.entries.at(-1).events).toEqual(events);
    const match = new Match(createGame(STOCK), save);
    enter(match, 6);
    expect(match.state.monsters).toHaveLength(6);
  });
});
