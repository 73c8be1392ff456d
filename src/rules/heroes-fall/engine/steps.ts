/** The parts of an encounter that need nobody's choice. */
import { at } from '../../core/lists.ts';
import { pileSize, shuffleInto } from '../../core/piles.ts';
import { encounterSize, HAND_SIZE } from '../cards/cards.ts';
import type { Catalogue } from '../cards/catalogue.ts';
import { type Emit, marginEvent, victoryEvent } from '../text/reasons.ts';
import { fighterCount, foesOfKind, hasBoss, levelsLeft } from './board.ts';
import { resolve, springNext, triggersAfter } from './effects.ts';
import type { State, Step, Table } from './state.ts';
import { totalsOf } from './totals.ts';
import { clockwiseFrom, isWin, victoryOf, winnersByMargin, winnersClockwise } from './verdict.ts';

/** The steps are given first to last. */
export function schedule(table: Table, steps: readonly Step[]): void {
  for (let index = steps.length - 1; index >= 0; index--) table.steps.push(at(steps, index));
}

/** Runs until the game needs an input, or is over. */
export function run(cards: Catalogue, state: State, emit: Emit): void {
  const { table } = state;
  while (table.steps.length > 0) {
    const step = at(table.steps, -1);
    if (needsInput(cards, state, step, emit)) return;
    table.steps.pop();
    schedule(table, perform(cards, state, step, emit));
  }
}

function needsInput(cards: Catalogue, state: State, step: Step, emit: Emit): boolean {
  switch (step.step) {
    case 'begin':
    case 'spring':
    case 'play-round':
    case 'judge':
    case 'clear':
      return false;
    case 'draw':
    case 'reveal':
      return step.count > 0 && readyDeck(state, emit);
    case 'discard':
      return step.count > 0 && at(state.hands, step.seat).length > 0;
    case 'claim':
      return foesOfKind(cards, state.table.board, 'relic') > 0;
    default:
      return true;
  }
}

function perform(cards: Catalogue, state: State, { step }: Step, emit: Emit): Step[] {
  switch (step) {
    case 'begin':
      return begin(state, emit);
    case 'spring': {
      const trigger = springNext(cards, state.table.board);
      return trigger ? [...resolve(cards, state, trigger, emit), { step: 'spring' }] : [];
    }
    case 'play-round':
      return playRound(state.table, emit);
    case 'judge':
      return judge(cards, state, emit);
    case 'clear':
      return clear(state.table);
    default:
      return [];
  }
}

/** Reshuffles if it must. Says whether there is a card to draw. */
function readyDeck({ deck, table }: State, emit: Emit): boolean {
  if (pileSize(deck) === 0 && table.discards.length > 0) {
    shuffleInto(deck, table.discards);
    emit?.({ text: 'The discards are shuffled into a new deck.', rule: 'reshuffle' });
  }
  return pileSize(deck) > 0;
}

function begin({ table, hands, deck }: State, emit: Emit): Step[] {
  const seats = clockwiseFrom(table.board.active, hands.length);
  const count = encounterSize(seats.length);
  const steps: Step[] = [];
  table.round++;
  emit?.({ text: `Encounter ${table.round}: ${table.names[table.board.active]} is active.`, rule: 'reveal' });
  // With only just enough to fill it, the same encounter would come round for ever.
  if (pileSize(deck) + table.discards.length < count + seats.length) {
    emit?.({ text: `The dungeon has run dry: everyone discards down to ${HAND_SIZE}.`, rule: 'dry-dungeon' });
    for (const seat of seats)
      steps.push({ step: 'discard', seat, count: Math.max(0, at(hands, seat).length - HAND_SIZE) });
  }
  steps.push({ step: 'reveal', count }, { step: 'spring' });
  for (const seat of seats) steps.push({ step: 'declare', seat });
  steps.push({ step: 'play-round' }, { step: 'clear' });
  return steps;
}

function playRound(table: Table, emit: Emit): Step[] {
  if (fighterCount(table.board) === 0) {
    emit?.({ text: 'Nobody fights, so the encounter is discarded.', rule: 'everyone-loots' });
    return [];
  }
  const seat = table.board.active;
  return [{ step: 'spring' }, { step: 'turn', seat, passes: 0, opening: true, played: false }, { step: 'judge' }];
}

function judge(cards: Catalogue, state: State, emit: Emit): Step[] {
  const { table } = state;
  const { board, names } = table;
  const { encounter, margins } = totalsOf(cards, board);
  const fighters = clockwiseFrom(board.active, names.length).filter((seat) => margins[seat] !== null);
  table.outcome = { round: table.round, encounter, margins };
  for (const seat of fighters) emit?.(marginEvent(at(names, seat), margins[seat] ?? 0, encounter));

  const left = board.parties.map((party) => levelsLeft(cards, party));
  table.victory = victoryOf(margins, board.active, hasBoss(cards, board), left);
  if (table.victory) {
    if (table.victory.by === 'levels') {
      for (const member of at(board.parties, table.victory.seat).members)
        member.level = cards(member.hero).levels.length;
    }
    emit?.(victoryEvent(table.victory, names, margins));
    table.steps = [];
    return [];
  }

  const steps: Step[] = [];
  for (const seat of winnersClockwise(margins, board.active)) steps.push({ step: 'level', seat });
  for (const seat of winnersByMargin(margins, board.active)) steps.push({ step: 'claim', seat });
  for (const seat of fighters) {
    for (const trigger of triggersAfter(cards, board, isWin(margins[seat]) ? 'win' : 'lose', seat)) {
      steps.push(...resolve(cards, state, trigger, emit));
    }
  }
  return steps;
}

function clear({ board, discards }: Table): Step[] {
  for (const { card } of board.encounter) discards.push(card);
  board.encounter = [];
  for (const party of board.parties) {
    discards.push(...party.allies);
    party.allies = [];
    party.stance = 'undecided';
    for (const member of party.members) {
      member.heroUsed = false;
      member.relicUsed = false;
    }
  }
  board.active = (board.active + 1) % board.parties.length;
  return [{ step: 'begin' }];
}
