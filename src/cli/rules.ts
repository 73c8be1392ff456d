import { Command } from 'commander';
import type { GameId } from '../rules/games.ts';
import { loadAssistant } from '../search/load.ts';
import { gameArgument } from './arguments.ts';

const MOST_ANSWERS = 5;

export function rulesCommand(): Command {
  return new Command('rules')
    .description('answer a question about the rules')
    .addArgument(gameArgument())
    .argument('<question...>', 'in your own words')
    .option('--json', 'print the answers as JSON, the best first')
    .action(async (game: GameId, words: string[], { json }: { json?: boolean }) => {
      const question = words.join(' ').trim();
      if (question === '') throw new Error('The question is empty.');
      const answers = (await loadAssistant(game))(question)
        .slice(0, MOST_ANSWERS)
        .map(({ score: _, ...answer }) => answer);
      const inWords = answers.map(({ title, text, house }) => `${title}${house ? ' (our house ruling)' : ''}\n${text}`);
      console.log(
        json ? JSON.stringify(answers) : inWords.join('\n\n') || 'The rules have no answer to that. Try other words.',
      );
    });
}
