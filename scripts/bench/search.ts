/** How often the rules search is right. It names no question that it missed, so that the held-out ones stay unseen. */
import { existsSync } from 'node:fs';
import { countBy } from '../../src/rules/core/lists.ts';
import { rulesOf } from '../../src/rules/core/rulebook.ts';
import { GAME_IDS, loadRulebook } from '../../src/rules/games.ts';
import { type Outcome, outcomesOf, readQuestions } from '../../tests/search/measure.ts';

const Z = 1.96;

/** With its 95% Wilson interval, which stays true near 0 and 100%. */
function rate(outcomes: readonly Outcome[], counts: (outcome: Outcome) => boolean): string {
  const [count, total] = [countBy(outcomes, counts), outcomes.length];
  const middle = (count + Z ** 2 / 2) / (total + Z ** 2);
  const margin = (Z * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4)) / (total + Z ** 2);
  const percent = (share: number): string => Math.abs(100 * share).toFixed(0);
  return `${count}: ${percent(count / total)}% (${percent(middle - margin)}–${percent(middle + margin)})`;
}

function rowOf(outcomes: readonly Outcome[]): Record<string, string | number> {
  return {
    questions: outcomes.length,
    first: rate(outcomes, ({ isFirst }) => isFirst),
    'top three': rate(outcomes, ({ isInTopThree }) => isInTopThree),
    'shown as sure': rate(outcomes, ({ isSure }) => isSure),
    'wrong, and shown as sure': rate(outcomes, ({ isFirst, isSure }) => isSure && !isFirst),
  };
}

for (const set of ['tuning', 'held-out']) {
  const byGame = new Map<string, Outcome[]>();
  for (const game of GAME_IDS.filter((id) => existsSync(`tests/search/${set}/${id}.json`))) {
    const questions = readQuestions(set, game);
    const ids = rulesOf(await loadRulebook(game)).map(({ id }) => id);
    const strays = questions.flatMap(({ rules }) => rules).filter((id) => !ids.includes(id) && !id.startsWith('card:'));
    if (strays.length > 0) throw new Error(`${set}/${game}.json names rules that do not exist: ${strays.join(', ')}.`);
    byGame.set(game, await outcomesOf(game, questions));
  }
  console.log(
    byGame.size > 0 ? `${set}, with 95% intervals` : `${set}: there are no questions in tests/search/${set}/.`,
  );
  if (byGame.size === 0) continue;
  byGame.set('all', [...byGame.values()].flat());
  console.table(Object.fromEntries([...byGame].map(([game, outcomes]) => [game, rowOf(outcomes)])));
}
