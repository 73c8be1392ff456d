/**
 * Many random games, across every format and option, looking for a crash, a dead end, a lost card or a leak:
 *
 *     npm run soak -- [--games 10000] [--seed soak] [game…]
 */
import { parseArgs } from 'node:util';
import { clone } from '../src/rules/core/json.ts';
import { GAME_IDS, loadDefinition } from '../src/rules/games.ts';
import { INPUT_LIMIT, randomPlay } from './support/random-play.ts';
import { compareTwins } from './support/twins.ts';

const AUDIT_EVERY = 100;
/** Comparing twins is slow, so one game in this many has it. */
const TWINS_EVERY = 97;

const { values, positionals } = parseArgs({
  options: { games: { type: 'string', default: '10000' }, seed: { type: 'string', default: 'soak' } },
  allowPositionals: true,
});

function playOne(ruleset, machine, content, mode, options, seed) {
  const state = machine.setup(clone(options));
  const audit = () => {
    const faults = ruleset.audit(state, content);
    if (faults.length > 0) throw new Error(faults.join('; '));
  };
  let inputs = 0;
  for (const _ of randomPlay(ruleset, machine, state, seed)) {
    if (++inputs % AUDIT_EVERY === 0) audit();
    if (inputs < INPUT_LIMIT[mode]) continue;
    if (mode === 'play') throw new Error(`No end after ${inputs} inputs`);
    break;
  }
  audit();
  return inputs;
}

for (const id of positionals.length > 0 ? positionals : GAME_IDS) {
  const definition = await loadDefinition(id);
  for (const mode of ['play', 'table']) {
    const ruleset = definition[mode];
    const machine = ruleset.create(definition.stock);
    const samples = Object.entries(ruleset.samples(definition.stock));
    let [inputs, faults] = [0, 0];
    for (let game = 0; game < Number(values.games); game++) {
      const [name, options] = samples[game % samples.length];
      const seed = `${values.seed}/${game}`;
      try {
        inputs += playOne(ruleset, machine, definition.stock, mode, options, seed);
        if (machine.conceal && game % TWINS_EVERY === 0) {
          const { leak } = await compareTwins(ruleset, machine, options, seed, 60);
          if (leak) throw new Error(`A leak: ${JSON.stringify(leak)}`);
        }
      } catch (error) {
        if (faults++ < 3) console.error(`${id} ${mode}, ${name}, seed ${seed}: ${error.stack.slice(0, 600)}`);
        process.exitCode = 1;
      }
    }
    console.log(
      `${id} ${mode}: ${values.games} games over ${samples.length} set-ups, ${inputs} inputs, ${faults} faults`,
    );
  }
}
