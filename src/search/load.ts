import { loadCardTexts } from '../rules/cards/texts.ts';
import { type Phrasings, rulesOf } from '../rules/core/rulebook.ts';
import { type GameId, loadRulebook } from '../rules/games.ts';
import { type Assistant, createAssistant, type Source } from './assistant.ts';

/** An assistant over a game's rules, rulings, glossary and cards. */
export async function loadAssistant(game: GameId): Promise<Assistant> {
  const [book, cards, phrasings] = await Promise.all([loadRulebook(game), loadCardTexts(game), loadPhrasings(game)]);
  return createAssistant([
    ...rulesOf(book).map((rule): Source => ({ ...rule, kind: 'rule', asked: phrasings[rule.id] })),
    ...book.glossary.map(({ term, text, rule }): Source => ({ id: rule, kind: 'term', title: term, text })),
    ...cards.map(({ id, name, text }): Source => ({ id: `card:${id}`, kind: 'card', title: name, text })),
  ]);
}

async function loadPhrasings(game: GameId): Promise<Phrasings> {
  return (await import(`../rules/${game}/text/phrasings.ts`)).default;
}
