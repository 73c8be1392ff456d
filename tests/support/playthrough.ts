import { loadBotKit } from '../../src/bots/kits.ts';
import { createRng } from '../../src/rules/core/chance.ts';
import { linesOf } from '../../src/rules/core/events.ts';
import { Match } from '../../src/rules/core/match.ts';
import { loadDefinition } from '../../src/rules/games.ts';

/** A whole game between veterans as a readable log, to compare with its file by `toMatchFileSnapshot`. */
export async function playthrough(id, options, seed) {
  const [definition, kit] = await Promise.all([loadDefinition(id), loadBotKit(id)]);
  const game = definition.play.create(definition.stock);
  const { veteran } = kit.bots(definition.stock);
  const match = Match.start(game, { mode: 'play', options, seed, controllers: [], byHand: false });
  const rng = createRng(seed);
  for (let { prompt } = match; prompt.kind === 'choice'; prompt = match.prompt) {
    match.play(veteran({ ...prompt, view: game.view(match.state, prompt.seat), rng }));
  }
  const lines = match.record.entries.flatMap(({ label, events }) => [
    ...(label ? [`> ${label}`] : []),
    ...linesOf(game, events, game.view(match.state)).map(({ text, rule }) => `  ${text} [${rule}]`),
  ]);
  return `${lines.join('\n')}\n`;
}
