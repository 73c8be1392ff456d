/** The helper beside a real game. It works from bare numbers, so it suits anyone's cards. */
import { type Input, isMove, type Machine, type Prompt } from '../../core/contract.ts';
import { at, range, repeat } from '../../core/lists.ts';
import type { Content } from '../cards/cards.ts';
import { createCatalogue } from '../cards/catalogue.ts';
import { addPowers, powers } from '../engine/powers.ts';
import { levelsToWin, startingLevels } from '../engine/verdict.ts';
import { billingOf } from '../text/billing.ts';
import { describe, enteredText } from '../text/describe.ts';
import type { TableEvent } from './events.ts';
import { fold } from './fold.ts';
import { accepts, obstacleTo, offersOf } from './limits.ts';
import { enteredBy, eventsOf } from './moves.ts';
import type { Lines, Player, TableMove, TableOptions, TableState } from './state.ts';

export function createTable(content: Content): Machine<TableOptions, TableState, TableMove, TableState, TableEvent> {
  const cards = createCatalogue(content);
  const heroes = new Map(content.heroes.map((hero) => [hero.name, hero]));
  const linesOf: Lines = (hero) => heroes.get(hero)?.levels ?? [powers()];
  return {
    setup: (options) => setUp(linesOf, options),
    next: (state) => promptOf(linesOf, state),
    accepts: (state, move) => accepts(linesOf, state, move),
    offers: (state) => offersOf(linesOf, state),
    obstacle: (state, move) => obstacleTo(linesOf, state, move),
    apply(state, input, emit) {
      for (const event of isMove(input) ? eventsOf(linesOf, state, input) : []) {
        emit?.(event);
        fold(state, event);
      }
    },
    label: labelOf,
    describe: (event, state) => describe(cards, event, namesOf(state)),
    measure: ({ players }) => players.map(({ levels }) => levels),
    sides: ({ players }) => players.map(({ name }, seat) => ({ name, seats: [seat] })),
    billing: ({ players, round }) => billingOf(players, round),
    standing: ({ players, round, victory }) => ({
      names: players.map(({ name }) => name),
      round,
      status: `encounter ${round} · levels ${players.map(({ levels }) => levels).join('–')}`,
      ...(victory && players.length === 1 && { soloScore: round }),
    }),
  };
}

function setUp(linesOf: Lines, { players, heroLevels }: TableOptions): TableState {
  const seated = players.map(({ name, heroes }): Player => {
    const party = powers();
    for (const hero of heroes) addPowers(party, at(linesOf(hero), 0));
    const lines = heroes.length > 0 ? Math.max(2, linesOf(at(heroes, 0)).length) : heroLevels;
    return {
      name,
      heroes: heroes.map((hero) => ({ hero, level: 1 })),
      party,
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
    victory: null,
  };
}

function promptOf(linesOf: Lines, { players, active, revealed, levelling, victory }: TableState): Prompt<TableMove> {
  if (victory) return { kind: 'over', scores: range(players.length).map((seat) => (seat === victory.seat ? 1 : 0)) };
  const [seat] = levelling;
  if (seat === undefined) {
    const canSettle = revealed || players.every(({ loots }) => loots);
    return { kind: 'choice', seat: active, moves: canSettle ? [{ type: 'settle' }] : [] };
  }
  const learners = at(players, seat).heroes.filter(({ hero, level }) => level < linesOf(hero).length);
  const moves = learners.map(({ hero }): TableMove => ({ type: 'level-up', hero }));
  if (moves.length === 0) return { kind: 'choice', seat, moves: [{ type: 'level-up' }] };
  return { kind: 'choice', seat, moves, suggested: moves.length === 1 ? moves[0] : undefined };
}

function namesOf({ players }: TableState): string[] {
  return players.map(({ name }) => name);
}

function labelOf(state: TableState, input: Input<TableMove>): string {
  if (!isMove(input)) return '';
  return input.type === 'settle'
    ? `End encounter ${state.round}`
    : enteredText(enteredBy(state, input), namesOf(state));
}
