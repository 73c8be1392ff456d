/** The helper beside a real game. It works from bare numbers, so it suits anyone's cards. */

import { type Input, isMove, type Machine, type Prompt } from '../../core/contract.ts';
import { idOf } from '../../core/design.ts';
import { beginEpisode, endEpisode, noEpisodes } from '../../core/episodes.ts';
import { at, range, repeat } from '../../core/lists.ts';
import type { Content } from '../cards/cards.ts';
import { type Catalogue, createCatalogue } from '../cards/catalogue.ts';
import { addPowers, POWERS, powers } from '../engine/powers.ts';
import { levelsToWin, startingLevels } from '../engine/verdict.ts';
import { billingOf } from '../text/billing.ts';
import { describe, enteredText } from '../text/describe.ts';
import type { TableEvent } from './events.ts';
import { fold } from './fold.ts';
import { accepts, obstacleTo } from './limits.ts';
import { enteredBy, eventsOf } from './moves.ts';
import {
  type Correction,
  canSettle,
  type Lines,
  type Player,
  type TableMove,
  type TableOptions,
  type TableState,
} from './state.ts';
import { revisions, subjects } from './subjects.ts';

export function createTable(content: Content): Machine<TableOptions, TableState, TableMove, TableState, TableEvent> {
  const cards = createCatalogue(content);
  const heroes = new Map(content.heroes.map((hero) => [idOf(hero), hero]));
  const linesOf: Lines = (hero) => heroes.get(hero)?.levels ?? [powers()];
  return {
    setup: (options) => setUp(linesOf, options),
    next: (state) => promptOf(linesOf, state),
    accepts: (state, move) => accepts(linesOf, state, move),
    subjects,
    revisions,
    obstacle: obstacleTo,
    apply(state, input, emit) {
      if (!isMove(input)) return;
      if (input.type !== 'level-up') beginEpisode(state.encounters, input.about?.encounter);
      for (const event of eventsOf(linesOf, state, input)) {
        emit?.(event);
        fold(state, event);
      }
      if (input.type === 'settle') endEpisode(state.encounters);
    },
    label: (state, input) => labelOf(cards, state, input),
    describe: (event, state) => describe(cards, event, namesOf(state)),
    measure: ({ players }) => players.map(({ levels }) => levels),
    sides: ({ players }) => players.map(({ name }, seat) => ({ name, seats: [seat] })),
    billing: ({ players, round }) => billingOf(cards, players, round),
    standing: ({ players, round, victory }) => ({
      names: players.map(({ name }) => name),
      round,
      status: `encounter ${round} · levels ${players.map(({ levels }) => levels).join('–')}`,
      ...(victory && players.length === 1 && { soloScore: round }),
    }),
  };
}

function setUp(linesOf: Lines, { players, heroLevels, ...options }: TableOptions): TableState {
  const isQuick = options.isQuick && players.every(({ heroes }) => heroes.length === 0);
  const seated = players.map(({ name, heroes }): Player => {
    const party = powers();
    for (const hero of heroes) addPowers(party, at(linesOf(hero), 0));
    const lines = heroes.length > 0 ? Math.max(2, linesOf(at(heroes, 0)).length) : heroLevels;
    return {
      name,
      heroes: heroes.map((hero) => ({ hero, level: 1 })),
      party,
      unknown: isQuick ? [...POWERS] : [],
      unchecked: heroes.length > 0 ? [] : [...POWERS],
      bonus: powers(),
      loots: false,
      levels: startingLevels(players.length, lines),
      goal: levelsToWin(lines),
    };
  });
  const levelling = seated.flatMap(({ heroes, levels }, seat) => repeat(seat, heroes.length > 0 ? levels : 0));
  return {
    players: seated,
    round: 1,
    active: 0,
    encounter: powers(),
    revealed: false,
    boss: false,
    levelling,
    claims: [],
    victory: null,
    isQuick,
    encounters: noEpisodes(),
  };
}

function promptOf(linesOf: Lines, state: TableState): Prompt<TableMove> {
  const { players, active, levelling, victory } = state;
  if (victory) return { kind: 'over', scores: range(players.length).map((seat) => (seat === victory.seat ? 1 : 0)) };
  const [seat] = levelling;
  if (seat === undefined) return { kind: 'choice', seat: active, moves: canSettle(state) ? [{ type: 'settle' }] : [] };
  const learners = at(players, seat).heroes.filter(({ hero, level }) => level < linesOf(hero).length);
  const moves = learners.map(({ hero }): TableMove => ({ type: 'level-up', hero }));
  if (moves.length === 0) return { kind: 'choice', seat, moves: [{ type: 'level-up' }] };
  return { kind: 'choice', seat, moves, suggested: moves.length === 1 ? moves[0] : undefined };
}

function namesOf({ players }: TableState): string[] {
  return players.map(({ name }) => name);
}

function labelOf(cards: Catalogue, state: TableState, input: Input<TableMove>): string {
  if (!isMove(input)) return '';
  if (input.type === 'settle') return `End encounter ${state.round}`;
  const [first, ...more] = enteredBy(state, input);
  return first && more.length === 0
    ? enteredText(cards, first, namesOf(state))
    : `Correct ${namesOf(state)[(input as Correction).seat]}`;
}
