/** Which game a question names. */
import { GAME_IDS, GAMES, type GameId } from '../rules/games.ts';
import { createSpeller, wordsOf } from './reading.ts';

const ALSO_PHRASES: readonly GameId[] = ['heroes-fall'];
/** After one of these, a name that is also a phrase is only that: "what if all the heroes fall". */
const BEFORE_A_PHRASE = 'all|the|our|my|both|two|three|four|other|more|if|when|once|after|do|can';

/** A game's id, with or without the rest of its title, a final s, or a space anywhere: "hex fall", "hero realm". */
const NAMES = GAME_IDS.map((game) => {
  const title = wordsOf(GAMES[game].title).join(' ').replace(/^the /, '(?:the )?');
  const id = [...game.replace('-', '').replace(/s$/, '')].join(' ?');
  const name = `\\b(?:(?:in|for|of) )?(?:${title}|${id}s?)\\b`;
  return { game, anywhere: new RegExp(name), asAName: new RegExp(`(?<!\\b(?:${BEFORE_A_PHRASE}) )${name}`) };
}).sort((left, right) => Number(ALSO_PHRASES.includes(left.game)) - Number(ALSO_PHRASES.includes(right.game)));

const spell = createSpeller(GAME_IDS.flatMap((game) => wordsOf(GAMES[game].title)));

/** The game, if any, and the question's words without its name. A name that cannot be a phrase wins. */
export function gameNamedIn(question: string): { game?: GameId; rest: string } {
  const typed = wordsOf(question);
  const mended = typed.map((word) => (word === 'heros' ? 'heroes' : word.length > 5 ? spell(word) : word)).join(' ');
  for (const { game, anywhere, asAName } of NAMES) {
    const mayBeAPhrase = ALSO_PHRASES.includes(game) && !question.includes(GAMES[game].title);
    const match = (mayBeAPhrase ? asAName : anywhere).exec(mended);
    if (!match) continue;
    const start = wordsOf(mended.slice(0, match.index)).length;
    return { game, rest: typed.toSpliced(start, wordsOf(match[0]).length).join(' ') };
  }
  return { rest: typed.join(' ') };
}
