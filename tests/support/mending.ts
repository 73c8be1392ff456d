/** What mending promises, checked on random games of any helper. */
import { expect, test } from 'vitest';
import { createRng, pick } from '../../src/rules/core/chance.ts';
import { isEqual } from '../../src/rules/core/json.ts';
import { actOf } from '../../src/rules/core/log.ts';
import { Match } from '../../src/rules/core/match.ts';
import { Refusal } from '../../src/rules/core/refusal.ts';

const MOVES = 45;
const MENDS = process.env.SOAK ? 100 : 4;

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const actsOf = (match) => throughJson(match.record.entries.map(actOf));

function playAtRandom(ruleset, match, rng) {
  const { prompt, machine, state } = match;
  const typed = ruleset.improvise(state, rng);
  const isEmpty = prompt.moves?.length === 0;
  if ((isEmpty || rng.below(4) === 0) && machine.accepts(state, typed)) match.play(typed);
  else if (prompt.kind === 'roll' || prompt.kind === 'draw') match.leaveToChance();
  else if (prompt.kind === 'choice' && !isEmpty) match.play(pick(prompt.moves, rng));
}

/** Makes some mend of an entry that the rules take. Removing it always is one. */
function mendAtRandom(match, { id, input }, rng) {
  const amounts = input.amount === undefined ? [] : [-3, 1, 5].map((by) => ({ ...input, amount: input.amount + by }));
  try {
    match.mend(id, pick([null, ...amounts, ...match.revisionsOf(id).map((revision) => revision.input)], rng));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    match.mend(id, null);
  }
}

const reopened = ({ machine, record }) => new Match(machine, throughJson(record));

function* mendableGames({ ruleset, machine, name, options }, mends) {
  const rng = createRng(`${name}/mending`);
  const game = Match.start(machine, { mode: 'table', options, seed: name, controllers: [], byHand: true });
  for (let tries = 0; tries < MOVES * 20 && game.record.entries.length < MOVES; tries++)
    playAtRandom(ruleset, game, rng);
  const entries = game.record.entries.filter(({ by, alternatives }) => by === 'person' || alternatives?.length > 1);
  for (let count = 0; count < mends; count++) yield { game, match: reopened(game), entry: pick(entries, rng), rng };
}

/** For a game's own checks: random games, each beside a copy that was mended, with any question answered. */
export function* mendedGames({ table: ruleset, stock }, mends) {
  const machine = ruleset.create(stock);
  for (const [name, options] of Object.entries(ruleset.samples(stock))) {
    for (const { game, match, entry, rng } of mendableGames({ ruleset, machine, name, options }, mends)) {
      mendAtRandom(match, entry, rng);
      for (let tries = 0; tries < 100 && match.waiting > 0; tries++) playAtRandom(ruleset, match, rng);
      yield { game, match, entry };
    }
  }
}

export function describeMending({ ruleset, machine, content, name, options }) {
  const mendable = () => mendableGames({ ruleset, machine, name, options }, MENDS);

  test('mending an entry to its own value changes nothing', () => {
    for (const { game, match, entry } of mendable()) {
      match.mend(entry.id, entry.input);
      expect(match.record.position).toEqual(game.record.position);
      expect(match.record.entries.flatMap(({ input }) => input ?? [])).toEqual(
        game.record.entries.map(({ input }) => input),
      );
    }
  });

  test('a mend keeps every entry and its subject, and Undo or mending back restores the game', () => {
    for (const { game, match, entry, rng } of mendable()) {
      mendAtRandom(match, entry, rng);
      expect(ruleset.audit(match.state, content)).toEqual([]);
      const mended = new Map(actsOf(match).map((act) => [act.id, act]));
      for (const { id, input, purpose, by } of actsOf(game)) {
        if (id === entry.id || (by === 'app' && purpose === undefined)) continue;
        const { input: now, purpose: purposeNow } = mended.get(id);
        expect(input.about ? now.about : now, `the subject of ${JSON.stringify(input)}`).toEqual(input.about ?? input);
        if (purpose !== undefined) expect(purposeNow).toBe(purpose);
      }

      const back = reopened(match);
      back.mend(entry.id, entry.input);
      if (!isEqual(back.state, game.state)) expect(back.state, `mending back ${entry.label}`).toEqual(game.state);

      const undone = reopened(match);
      for (let tries = 0; tries < 20 && undone.waiting > 0; tries++) playAtRandom(ruleset, undone, rng);
      const answered = actsOf(undone);
      undone.undo();
      expect(actsOf(undone)).toEqual(actsOf(game));
      expect(undone.record.position).toEqual(game.record.position);
      undone.redo();
      expect(actsOf(undone)).toEqual(answered);
    }
  });
}
