import { Command } from 'commander';
import { detailOf } from '../rules/core/rulebook.ts';
import { GAMES, type GameId } from '../rules/games.ts';
import { type Answer, UNSURE } from '../search/answer.ts';
import { createAssistant } from '../search/assistant.ts';
import { gameArgument } from './arguments.ts';

const MOST_ANSWERS = 5;

function inWords(answers: readonly Answer[], asked: GameId): string {
  if (answers.length === 0) return 'The rules have no answer to that. Try other words.';
  const paragraphs = answers.flatMap((answer, rank) => {
    const { game, title, source, sure } = answer;
    const heading = game === asked ? title : `${GAMES[game].title}: ${title}`;
    const paragraph = [heading, answer.answer, detailOf(answer), source].filter(Boolean).join('\n');
    if (sure || answers[rank - 1]?.sure === false) return paragraph;
    return [rank === 0 ? UNSURE : 'Related:', paragraph];
  });
  return paragraphs.join('\n\n');
}

export function rulesCommand(): Command {
  return new Command('rules')
    .description('answer a question about the rules')
    .addArgument(gameArgument())
    .argument('<question...>', 'in your own words')
    .option('--json', 'print the answers as JSON, the best first')
    .action(async (game: GameId, words: string[], { json }: { json?: boolean }) => {
      const question = words.join(' ').trim();
      if (question === '') throw new Error('The question is empty.');
      const answers = (await createAssistant(game)(question)).slice(0, MOST_ANSWERS);
      console.log(json ? JSON.stringify(answers) : inWords(answers, game));
    });
}
