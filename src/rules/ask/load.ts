import { rulesOf } from '../core/rulebook.ts';
import { type GameId, loadRulebook } from '../games.ts';
import { type Answer, type Assistant, createAssistant } from './assistant.ts';

/** An assistant over a game's rules, rulings, glossary and cards. */
export async function loadAssistant(game: GameId): Promise<Assistant> {
  const book = await loadRulebook(game);
  return createAssistant([
    ...rulesOf(book).map((rule): Answer => ({ ...rule, kind: 'rule' })),
    ...book.glossary.map(({ term, text, rule }): Answer => ({ id: rule, kind: 'term', title: term, text })),
  ]);
}
