/** Fixes dice in random table games, and judges each fix by the events alone. */
import { createRng, pick } from '../../src/rules/core/chance.ts';
import { isEqual } from '../../src/rules/core/json.ts';
import { Match } from '../../src/rules/core/match.ts';
import { optionsWith } from '../../src/rules/hexfall/board/layouts.ts';
import { MAPS } from '../../src/rules/hexfall/board/maps.ts';
import { STOCK } from '../../src/rules/hexfall/engine/content.ts';
import { createGame } from '../../src/rules/hexfall/engine/game.ts';

const machine = createGame(STOCK);
const MOVES = 90;

/** Heroes who fight when they can, refereed or not, so that monsters die and their numbers are used again. */
function playOn(match, rng) {
  const { prompt, state } = match;
  if (prompt.kind === 'roll') return match.play(1 + rng.below(6));
  const monster = 1 + rng.below(8);
  const told = pick(
    [
      { type: 'slay', monster },
      { type: 'wound', monster, amount: 1 },
    ],
    rng,
  );
  if (rng.below(6) === 0 && machine.accepts(state, told)) return match.play(told);
  const keen = prompt.moves.filter(({ type }) => ['attack', 'loot', 'take-turn'].includes(type));
  return match.play(pick(keen.length > 0 && rng.below(5) > 0 ? keen : prompt.moves, rng));
}

/** For each entry with an effect: whose deed it was, on which monster, and any tie that it settled. */
function readingOf({ record }) {
  const births = new Map();
  const born = [];
  let round = 0;
  function bear({ id, kind, tile }) {
    const birth = kind === 'boss' || kind === 'ancient' ? kind : `${kind} of round ${round} at ${tile}`;
    born.push(birth);
    births.set(id, `${birth}, ${born.filter((other) => other === birth).length}`);
  }
  machine.setup(record.options).monsters.forEach(bear);
  round = 1;

  const reading = new Map();
  for (const { id, input, events, alternatives } of record.entries) {
    const [first = {}] = events;
    const check = first.type === 'rolled' ? first.check : undefined;
    const monster = births.get(check?.monster ?? input?.monster ?? first.monster?.id);
    const isOfHero = ['acted', 'walked'].includes(first.type);
    const subject = { round, monster, hero: check?.hero ?? (isOfHero ? first.hero : undefined), for: check?.for };
    const answerOf = ({ about: _, monster: __, ...answer }) => answer;
    const isTie = alternatives && (input.type === 'order' || input.type === 'defend');
    const tie = isTie && {
      over: `${round} ${input.type} ${monster}`,
      answer: answerOf(input),
      answers: alternatives.map(answerOf),
    };
    // A kept roll's first event is its result, and a Last Stand is the same in any round.
    if (input !== undefined && !['keep', 'reroll', 'last-stand'].includes(input.type))
      reading.set(id, { subject: tie || check || isOfHero || input.monster ? subject : { round }, tie });
    for (const event of events) {
      if (event.type === 'round-began') round = event.round;
      if (event.type === 'spawned') event.monsters.forEach(bear);
    }
  }
  return reading;
}

function faultsOf(game, match) {
  const [before, after] = [readingOf(game), readingOf(match)];
  const ties = [...before.values()].flatMap(({ tie }) => tie || []);
  const faults = [];
  for (const [id, { subject, tie }] of after) {
    if (before.has(id) && !isEqual(before.get(id).subject, subject)) faults.push(`entry ${id} changed its subject`);
    const old = tie && ties.find(({ over }) => over === tie.over);
    if (old && !isEqual(old.answer, tie.answer) && tie.answers.some((answer) => isEqual(answer, old.answer)))
      faults.push(`the tie over ${tie.over} was answered afresh`);
  }
  const kept = new Set(match.record.entries.map(({ id }) => id));
  if (game.record.entries.some(({ id, by }) => by === 'person' && !kept.has(id))) faults.push('an entry was lost');
  match.undo();
  if (!isEqual(match.state, game.state)) faults.push('Undo did not restore the game');
  return faults;
}

export function* randomFixes(games, fixesEach) {
  for (let number = 0; number < games; number++) {
    const rng = createRng(`fixes ${number}`);
    const { board, expansion } = MAPS[number % MAPS.length];
    const options = optionsWith({ mode: 'table', board, expansion, difficulty: pick(['normal', 'hard'], rng) });
    const game = Match.start(machine, { mode: 'table', options, seed: 'fixes', controllers: [], byHand: true });
    for (let moves = 0; moves < MOVES && game.prompt.kind !== 'over'; moves++) playOn(game, rng);
    const dice = game.record.entries.filter(({ input }) => typeof input === 'number');
    for (let count = 0; count < fixesEach && dice.length > 0; count++) {
      const { id, input } = pick(dice, rng);
      const match = new Match(machine, game.record);
      match.mend(id, 1 + ((input + rng.below(5)) % 6));
      const wasPaused = match.waiting > 0;
      for (let tries = 0; tries < 99 && match.waiting > 0 && match.prompt.kind === 'roll'; tries++) playOn(match, rng);
      const isStuck = match.waiting > 0;
      const aside = match.record.entries.filter(({ by, held }) => by === 'person' && held).length;
      const faults = faultsOf(game, match).map((fault) => `game ${number}, die ${id}: ${fault}`);
      yield {
        faults: isStuck ? [...faults, `game ${number}, die ${id}: entries wait for no die`] : faults,
        wasPaused,
        aside,
      };
    }
  }
}
