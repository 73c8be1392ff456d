import { at, range } from '../../rules/core/lists.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import type { Content } from '../../rules/hero-realms/cards/cards.ts';
import { FORMAT_IDS, FORMATS, type Options, sideOf } from '../../rules/hero-realms/engine/formats.ts';
import { createGame } from '../../rules/hero-realms/engine/game.ts';
import type { Move, State, View } from '../../rules/hero-realms/engine/state.ts';
import { type Bot, type BotKit, type Flags, randomBot } from '../core/bot.ts';
import { winChanceAfter } from '../core/chances.ts';
import { createJudge } from './appraisal.ts';
import { FITTED } from './fitted.ts';
import { greedyMove } from './greedy.ts';
import { masterMove } from './master.ts';
import { choose } from './policy.ts';
import { reasonFor } from './reasons.ts';
import { NOVICE, VETERAN, type Weights } from './weights.ts';

const USUAL_PLAYERS = 4;

function botWith(content: Content, weights: Weights): Bot<View, Move> {
  const judge = createJudge(content, weights);
  return ({ view, moves }) => choose(judge, view, moves);
}

function optionsFor(flags: Flags, sides: number | undefined): Options {
  const format = FORMAT_IDS.find((id) => id === flags.format);
  if (!format) throw new Refusal(`There is no format called "${flags.format}".`);
  const { title, fewest, most } = FORMATS[format];
  const players = fewest === most ? fewest : (sides ?? USUAL_PLAYERS);
  if (players < fewest || players > most)
    throw new Refusal(`${title} is for ${fewest} to ${most} players, so name that many bots.`);
  return { format, names: range(players).map((seat) => `Player ${seat + 1}`), first: 0 };
}

/** The cards that each side still owns. */
function holdings({ format, players }: State): string[][] {
  const sides = range(players.length / FORMATS[format].teamSize).map((): string[] => []);
  players.forEach(({ owned }, seat) => {
    at(sides, sideOf(format, seat)).push(...owned);
  });
  return sides;
}

export default {
  bots(content) {
    const game = createGame(content);
    const judge = createJudge(content, FITTED);
    return {
      random: randomBot,
      novice: botWith(content, NOVICE),
      veteran: botWith(content, VETERAN),
      master: (turn) => masterMove(game, judge, turn),
      greedy: ({ moves }) => greedyMove(judge.cards, moves),
      'master-without-search': botWith(content, FITTED),
    };
  },

  hint(content, turn) {
    const judge = createJudge(content, FITTED);
    const game = createGame(content);
    const move = masterMove(game, judge, turn);
    const winChance = winChanceAfter(game, botWith(content, VETERAN), turn, move);
    return { move, reason: reasonFor(judge, turn.view, move), winChance };
  },

  simulation: {
    flags: [{ name: 'format', help: 'who fights whom', fallback: 'duel', choices: FORMAT_IDS }],
    options: optionsFor,
    rotates: true,
    maxRounds: 1000,
    firstSide: ({ format, first }) => sideOf(format, first),
    cards: ({ cards }) => cards,
    holdings,
  },
} satisfies BotKit<Content, Options, State, Move, View>;
