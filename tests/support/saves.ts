import { createRng, pick } from '../../src/rules/core/chance.ts';
import { Match } from '../../src/rules/core/match.ts';
import { FORMAT_VERSION, summarise } from '../../src/rules/core/save.ts';
import { loadDefinition } from '../../src/rules/games.ts';

/** Makes up to so many random inputs as a person would, and says how many it made. */
export function playOn(ruleset, match, count, seed) {
  const rng = createRng(seed);
  let made = 0;
  for (let tries = 0; made < count && tries < 50 * count && match.prompt.kind !== 'over'; tries++) {
    const { prompt } = match;
    const typed = ruleset.improvise?.(match.state, rng);
    if (prompt.kind !== 'choice') match.leaveToChance();
    else if (typed && rng.below(3) === 0 && match.machine.accepts(match.state, typed)) match.play(typed);
    else if (prompt.moves.length > 0) match.play(pick(prompt.moves, rng));
    else continue;
    made++;
  }
  return made;
}

export function saveOf(game, content, match) {
  const { record } = match;
  const identity = {
    id: `${game}-${record.mode}`,
    game,
    name: '',
    revision: 0,
    startedAt: 1_800_000_000_000,
    updatedAt: 1_800_000_000_000,
  };
  return JSON.parse(
    JSON.stringify({
      version: FORMAT_VERSION,
      ...identity,
      content,
      summary: summarise(match.machine, record),
      ...record,
    }),
  );
}

/** A game some way in, from the last of its sample set-ups. */
export async function midGameSave(game, mode, moves = 12) {
  const { stock, [mode]: ruleset } = await loadDefinition(game);
  const options = Object.values(ruleset.samples(stock)).at(-1);
  const match = Match.start(ruleset.create(stock), {
    mode,
    options,
    seed: 'mid-game',
    controllers: [],
    byHand: mode === 'table',
  });
  playOn(ruleset, match, moves, game);
  return saveOf(game, stock, match);
}

/** Opens a save as the app would, plays on, and returns what its audit then finds. */
export async function faultsAfterPlaying(save, moves) {
  const ruleset = (await loadDefinition(save.game))[save.mode];
  const match = new Match(ruleset.create(save.content), save);
  playOn(ruleset, match, moves, 'onwards');
  return ruleset.audit(match.state, save.content);
}
