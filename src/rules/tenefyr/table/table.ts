/** The table helper: the track, each dungeon's progress and the running total, from bare numbers. */
import type { Emit, Machine, Prompt, Seat } from '../../core/contract.ts';
import { at, range, repeat, sumBy } from '../../core/lists.ts';
import {
  BOSS,
  DUNGEONS,
  defeatEvent,
  dungeonName,
  ENEMIES,
  type Event,
  type Exit,
  entryEvent,
  exitEvent,
  GOING_ON,
  LOST,
  levelOf,
  lossEndsGame,
  MAX_STEPS,
  mustFaceBoss,
  seatAfter,
  shortfallEvent,
  stepsAfter,
  stepsInWords,
  summonsEvent,
  theParty,
  verdict,
  WON,
} from '../engine/expedition.ts';

export const MAX_AMOUNT = 99;

export interface TableOptions {
  /** In seat order. */
  readonly names: readonly string[];
  /** The spaces before the skull. */
  readonly length: number;
  /** How far the token starts from the skull. */
  readonly steps: number;
  readonly suddenDeath: boolean;
}

export const TABLE_STEPS = ['village', 'strength', 'hands', 'onward', 'won', 'lost'] as const;

export interface Table {
  names: string[];
  length: number;
  steps: number;
  suddenDeath: boolean;
  trips: number;
  first: Seat;
  step: (typeof TABLE_STEPS)[number];
  /** Where the party is or, in the village, where it last was. */
  site: number;
  /** For the ten dungeons and then the boss: how many enemies are beaten. A cleared dungeon's reward is taken. */
  beaten: number[];
  /** How many cards each hero has won. */
  loot: number[];
  strength: number;
  /** What each turn of this fight has added. */
  hands: number[];
  /** Who dealt the last final blow. */
  victor: Seat | null;
  /** How the last trip ended, while the party is in the village. */
  exit: Exit | null;
}

export type TableMove =
  | { readonly type: 'enter'; readonly site: number }
  | { readonly type: 'strength'; readonly amount: number }
  | { readonly type: 'hand'; readonly amount: number }
  /** Ends a fight without its sums. */
  | { readonly type: 'final-blow'; readonly seat: Seat }
  | { readonly type: 'lose' }
  | { readonly type: 'go-on' }
  | { readonly type: 'retreat' }
  | { readonly type: 'set-steps'; readonly amount: number }
  | { readonly type: 'set-beaten'; readonly site: number; readonly amount: number }
  | { readonly type: 'set-first'; readonly seat: Seat };

export function totalOf({ hands }: Table): number {
  return sumBy(hands, (hand) => hand);
}

export function seatToPlay({ first, hands, names }: Table): Seat {
  return seatAfter(first, hands.length, names.length);
}

export function createTable(): Machine<TableOptions, Table, TableMove> {
  return {
    setup: ({ names, length, steps, suddenDeath }) => ({
      names: [...names],
      length: Math.max(length, steps),
      steps,
      suddenDeath,
      trips: 0,
      first: 0,
      step: 'village',
      site: 0,
      beaten: repeat(0, BOSS + 1),
      loot: repeat(0, names.length),
      strength: 0,
      hands: [],
      victor: null,
      exit: null,
    }),
    next,
    accepts,
    apply(table, input, emit) {
      if (typeof input === 'object') play(table, input, emit);
    },
    label: (table, input) => (typeof input === 'object' ? label(table, input) : String(input)),
    sides: ({ names }) => theParty(names.length),
    standing: (table) => ({ names: table.names, round: table.trips, status: statusOf(table) }),
  };
}

function next(table: Table): Prompt<TableMove> {
  const choice = (moves: TableMove[]): Prompt<TableMove> => ({ kind: 'choice', seat: seatToPlay(table), moves });
  switch (table.step) {
    case 'village':
      return choice(range(BOSS + 1).flatMap((site) => (isOpen(table, site) ? { type: 'enter', site } : [])));
    case 'strength':
    case 'hands':
      return choice([...table.names.map((_, seat): TableMove => ({ type: 'final-blow', seat })), { type: 'lose' }]);
    case 'onward':
      return choice([{ type: 'go-on' }, { type: 'retreat' }]);
    case 'won':
      return WON;
    case 'lost':
      return LOST;
  }
}

function isOpen({ beaten }: Table, site: number): boolean {
  return at(beaten, site) < ENEMIES;
}

function isWithin(amount: number, min: number, max: number): boolean {
  return Number.isInteger(amount) && amount >= min && amount <= max;
}

function accepts(table: Table, move: TableMove): boolean {
  const { step } = table;
  if (step === 'won' || step === 'lost') return false;
  switch (move.type) {
    case 'strength':
      return (step === 'strength' || step === 'hands') && isWithin(move.amount, 0, MAX_AMOUNT);
    case 'hand':
      return step === 'hands' && isWithin(move.amount, 0, MAX_AMOUNT);
    case 'set-steps':
      return isWithin(move.amount, 0, MAX_STEPS);
    case 'set-beaten': {
      // The last enemy of the place that the party is in falls by a fight, so that what follows it happens.
      const isHere = move.site === BOSS || (move.site === table.site && step !== 'village');
      return isWithin(move.site, 0, BOSS) && isWithin(move.amount, 0, isHere ? ENEMIES - 1 : ENEMIES);
    }
    case 'set-first':
      return isWithin(move.seat, 0, table.names.length - 1);
    default:
      return false;
  }
}

function play(table: Table, move: TableMove, emit?: Emit<Event>): void {
  switch (move.type) {
    case 'enter':
      enter(table, move.site, emit);
      break;
    case 'strength':
      Object.assign(table, { strength: move.amount, step: 'hands' });
      emit?.({ text: `The enemy has strength ${move.amount}.`, rule: 'strength' });
      if (table.hands.length > 0) settle(table, emit);
      break;
    case 'hand':
      emit?.({
        text: `${at(table.names, seatToPlay(table))} adds ${move.amount}, making ${totalOf(table) + move.amount} of ${table.strength}.`,
        rule: 'running-total',
      });
      table.hands.push(move.amount);
      settle(table, emit);
      break;
    case 'final-blow':
      winFight(table, move.seat, emit);
      break;
    case 'lose':
      loseFight(table, emit);
      break;
    case 'go-on':
      table.step = 'strength';
      emit?.(GOING_ON);
      break;
    case 'retreat':
      leave(table, 'retreat', emit);
      break;
    default:
      emit?.({ text: `Corrected: ${label(table, move)}.`, rule: 'corrections' });
      correct(table, move);
  }
}

function correct(table: Table, move: Extract<TableMove, { type: `set-${string}` }>): void {
  if (move.type === 'set-first') table.first = move.seat;
  else if (move.type === 'set-beaten') table.beaten[move.site] = move.amount;
  else Object.assign(table, { steps: move.amount, length: Math.max(table.length, move.amount) });
}

function enter(table: Table, site: number, emit?: Emit<Event>): void {
  Object.assign(table, { site, step: 'strength', victor: null, exit: null });
  if (site !== BOSS) table.trips++;
  emit?.(entryEvent(site, 'boss'));
}

function settle(table: Table, emit?: Emit<Event>): void {
  const { first, hands, names, strength } = table;
  const result = verdict(totalOf(table), strength, hands.length, names.length);
  // A strength corrected downwards may have been reached before the latest hand.
  const blow = hands.findIndex((_, turn) => sumBy(hands.slice(0, turn + 1), Number) >= strength);
  if (result === 'won') winFight(table, seatAfter(first, blow, names.length), emit);
  else if (result === 'lost') {
    emit?.(shortfallEvent(strength - totalOf(table)));
    loseFight(table, emit);
  }
}

function endFight(table: Table, victor: Seat | null): void {
  Object.assign(table, { victor, first: seatAfter(table.first, 1, table.names.length), hands: [] });
}

function winFight(table: Table, seat: Seat, emit?: Emit<Event>): void {
  const { site } = table;
  const name = at(table.names, seat);
  endFight(table, seat);
  table.beaten[site] = at(table.beaten, site) + 1;
  if (site === BOSS) {
    table.step = isOpen(table, BOSS) ? 'strength' : 'won';
    emit?.({
      text: `${name} breaks stage ${at(table.beaten, BOSS)} of ${ENEMIES}. Do not reshuffle.`,
      rule: 'boss-fight',
    });
    return;
  }
  table.loot[seat] = at(table.loot, seat) + 1;
  table.step = 'onward';
  emit?.({ text: `${name} deals the final blow and takes the card.`, rule: 'loot' });
  if (isOpen(table, site)) return;
  emit?.({ text: `Dungeon ${dungeonName(site)} is cleared: take its level ${levelOf(site)} reward.`, rule: 'rewards' });
  leave(table, 'cleared', emit);
}

function loseFight(table: Table, emit?: Emit<Event>): void {
  endFight(table, null);
  if (lossEndsGame(table.site, table.suddenDeath)) {
    table.step = 'lost';
    emit?.(defeatEvent(table.site));
  } else leave(table, 'beaten', emit);
}

/** The helper warns of the boss and does not force it, as a reward may yet move the token back. */
export function isBossDue(table: Table): boolean {
  return mustFaceBoss(
    table.steps,
    range(DUNGEONS).some((site) => isOpen(table, site)),
  );
}

function leave(table: Table, exit: Exit, emit?: Emit<Event>): void {
  Object.assign(table, { steps: stepsAfter(table.steps, exit), step: 'village', exit });
  emit?.(exitEvent(exit, table.steps));
  emit?.({ text: 'Everyone shuffles their deck and discards together.', rule: 'reshuffle' });
  if (isBossDue(table)) emit?.(summonsEvent(table.steps));
}

function label(table: Table, move: TableMove): string {
  switch (move.type) {
    case 'enter':
      return move.site === BOSS ? 'Face the boss' : `Enter ${dungeonName(move.site)}`;
    case 'strength':
      return `Strength ${move.amount}`;
    case 'hand':
      return `${at(table.names, seatToPlay(table))} ${move.amount}`;
    case 'final-blow':
      return `${at(table.names, move.seat)} wins`;
    case 'lose':
      return 'Fight lost';
    case 'go-on':
      return 'Go on';
    case 'retreat':
      return 'Retreat';
    case 'set-steps':
      return `Token ${stepsInWords(move.amount)}`;
    case 'set-beaten':
      return `${move.amount} beaten in ${move.site === BOSS ? 'the boss fight' : dungeonName(move.site)}`;
    case 'set-first':
      return `${at(table.names, move.seat)} first`;
  }
}

function statusOf({ step, site, beaten, steps, trips }: Table): string {
  if (step === 'won') return 'beat the boss';
  if (site === BOSS) return `boss stage ${at(beaten, BOSS) + 1} of ${ENEMIES}`;
  return `trip ${step === 'village' ? trips + 1 : trips} · ${stepsInWords(steps)}`;
}
