import { Refusal } from '../../rules/core/refusal.ts';
import { listed } from '../../rules/core/words.ts';
import { dealBoard } from '../../rules/hexfall/board/laying.ts';
import { optionsWith } from '../../rules/hexfall/board/layouts.ts';
import { MAPS, mapsFor } from '../../rules/hexfall/board/maps.ts';
import { type Content, DIFFICULTIES } from '../../rules/hexfall/engine/content.ts';
import { isAlive } from '../../rules/hexfall/engine/figures.ts';
import { createGame } from '../../rules/hexfall/engine/game.ts';
import { endingOf } from '../../rules/hexfall/engine/harm.ts';
import { type Move, type Options, type State, siegeOf } from '../../rules/hexfall/engine/state.ts';
import { heroName } from '../../rules/hexfall/text/names.ts';
import { type Bot, type BotKit, randomBot } from '../core/bot.ts';
import { winChanceAfter } from '../core/chances.ts';
import { advise } from './hint.ts';
import { deliberate } from './master.ts';
import { decide, NOVICE, VETERAN } from './policy.ts';

function veteranWith(content: Content): Bot<State, Move> {
  return (turn) => decide(siegeOf(turn.view, content), turn, VETERAN);
}

export default {
  bots: (content) => ({
    random: randomBot,
    novice: (turn) => decide(siegeOf(turn.view, content), turn, NOVICE),
    veteran: veteranWith(content),
    master: (turn) => deliberate(content, turn).move,
  }),

  hint(content, turn) {
    const advice = advise(content, turn);
    return { ...advice, winChance: winChanceAfter(createGame(content), veteranWith(content), turn, advice.move) };
  },

  simulation: {
    flags: [
      {
        name: 'map',
        help: 'the board; "usual" is Basic, Bottleneck with an Overseer, or Pilgrims’ Road with the expansion',
        fallback: 'usual',
        choices: ['usual', ...MAPS.map(({ id }) => id), 'random'],
      },
      { name: 'difficulty', help: 'the monsters’ figures', fallback: 'normal', choices: DIFFICULTIES },
      { name: 'expansion', help: 'add the Rogue, the Bard, Temples and the Ancient One' },
      {
        name: 'shield',
        help: 'whether heroes shield villages from an Overseer; "auto" is on where portals touch two villages',
        fallback: 'auto',
        choices: ['auto', 'on', 'off'],
      },
      { name: 'fleeting', help: 'a hero has one power-up, and loses it with the shard' },
    ],

    options(flags, sides, _, rng) {
      const expansion = flags.expansion === true;
      const maps = mapsFor(expansion);
      const board = flags.map === 'random' ? dealBoard(expansion, rng) : maps.find(({ id }) => id === flags.map)?.board;
      if (!board && flags.map !== 'usual') {
        const choices = listed([...maps.map(({ id }) => id), 'random'], 'or');
        throw new Refusal(`${expansion ? 'With' : 'Without'} --expansion, --map takes ${choices}.`);
      }
      if (sides !== undefined && sides > 2)
        throw new Refusal('Name one bot for the heroes, and a second for an Overseer.');
      return optionsWith({
        board,
        expansion,
        overseer: sides === 2,
        difficulty: DIFFICULTIES.find((difficulty) => difficulty === flags.difficulty) ?? 'normal',
        powerUpsNeedShards: flags.fleeting === true,
        ...(flags.shield !== 'auto' && { heroesShieldVillages: flags.shield === 'on' }),
      });
    },

    rotates: false,
    maxRounds: 60,
    facts: (state) => [
      endingOf(state) ?? 'unfinished',
      ...state.heroes.filter((hero) => !isAlive(hero)).map(({ id }) => `${heroName(id)} fell`),
    ],
  },
} satisfies BotKit<Content, Options, State, Move, State>;
