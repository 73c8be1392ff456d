import { Command } from 'commander';
import { rulesCommand } from './rules.ts';
import { serveCommand } from './serve.ts';
import { simulateCommand } from './simulate.ts';

const program = new Command('tableside')
  .description('A table helper, print shop and digital edition for four tabletop games.')
  .addCommand(serveCommand(), { isDefault: true })
  .addCommand(rulesCommand())
  .addCommand(simulateCommand());

/** Commander puts a spelling suggestion on a second line; bad input gets exactly one. */
function keepErrorsToOneLine(command: Command): void {
  command.configureOutput({ outputError: (text, write) => write(`${text.trim().replaceAll('\n', ' ')}\n`) });
  command.commands.forEach(keepErrorsToOneLine);
}

keepErrorsToOneLine(program);
await program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
