import { createRequire } from 'node:module';
import { Command } from 'commander';

const COMMANDS: Record<string, () => Promise<Command>> = {
  serve: async () => (await import('./serve.ts')).serveCommand(),
  print: async () => (await import('./print.ts')).printCommand(),
  cards: async () => (await import('./cards.ts')).cardsCommand(),
  rules: async () => (await import('./rules.ts')).rulesCommand(),
  simulate: async () => (await import('./simulate.ts')).simulateCommand(),
  review: async () => (await import('./review.ts')).reviewCommand(),
};

const program = new Command('tableside')
  .description('A table helper, print shop and digital edition for four tabletop games.')
  .version(createRequire(import.meta.url)('../../package.json').version);

// Loading them all would double the time to start the one that is named.
const isNamed = Object.hasOwn(COMMANDS, process.argv[2] ?? '');
for (const [name, load] of Object.entries(COMMANDS))
  if (!isNamed || name === process.argv[2]) program.addCommand(await load(), { isDefault: name === 'serve' });

/** Commander puts a spelling suggestion on a second line; bad input gets exactly one. */
function keepErrorsToOneLine(command: Command): void {
  command.configureOutput({ outputError: (text, write) => write(`${text.trim().replaceAll('\n', ' ')}\n`) });
  command.commands.forEach(keepErrorsToOneLine);
}

keepErrorsToOneLine(program);
// A reader that has had enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  program.error(`error: ${error.message}`);
});
await program.parseAsync().catch((error: Error) => {
  if (!(error instanceof AggregateError)) return program.error(`error: ${error.message}`);
  // A card file is told all its faults at once, one to a line.
  for (const fault of error.errors) console.error(`error: ${fault}`);
  process.exitCode = 1;
});
