/** The table helper: the track, each dungeon's progress and the running total, from bare numbers. */
import type { Emit, Machine, Prompt, Seat } from '../../core/contract.ts';
import { at, range, repeat, sumBy } from '../../core/lists.ts';
import { counted } from '../../core/words.ts';
import type { Content } from '../cards/cards.ts';
import { catalogueOf } from '../cards/catalogue.ts';
import { beginPhase, defeated, entered, returned, summoned } from '../engine/events.ts';
import {
  BOSS,
  DUNGEONS,
  dungeonName,
  ENEMIES,
  type Exit,
  LOST,
  lossEndsGame,
  mustFaceBoss,
  seatAfter,
  stepsAfter,
  stepsInWords,
  theParty,
  verdict,
  WON,
} from '../engine/expedition.ts';
import { peopleAmong } from '../engine/party.ts';
import { correctionInWords, describe } from '../text/describe.ts';
import { accepts, correct, obstacle, offers } from './corrections.ts';
import type { TableEvent } from './events.ts';
import { isOpen, seatToPlay, type Table, type TableMove, type TableOptions, totalOf } from './state.ts';

export function createTable(content: Content): Machine<TableOptions, Table, TableMove, Table, TableEvent> {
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
    offers,
    obstacle,
    describe: (event, view) => describe(event, view, catalogueOf(content)),
    measure: ({ loot }) => [...loot],
    apply(table, input, emit) {
      if (typeof input === 'object') play(table, input, emit);
    },
    label: (table, input) => (typeof input === 'object' ? label(table, input) : String(input)),
    sides: ({ names }) => theParty(names.length),
    standing: (table) => ({ names: table.names, round: table.trips, status: statusOf(table) }),
    billing: (table, { names, people, heroes, steps }) => ({
      format: `${names.length} heroes · ${counted(steps, 'step')}`,
      score: table.step === 'won' ? counted(table.trips, 'trip') : statusOf(table),
      people: people ?? peopleAmong(content, names),
      ...(heroes && { heroes: heroes.map((hero) => [hero]) }),
    }),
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

function play(table: Table, move: TableMove, emit?: Emit<TableEvent>): void {
  switch (move.type) {
    case 'enter':
      enter(table, move.site, emit);
      break;
    case 'strength':
      table.strength = move.amount;
      emit?.({ type: 'strength-set', strength: move.amount, rule: 'strength' });
      beginPhase(table, 'hands', emit);
      if (table.hands.length > 0) settle(table, emit);
      break;
    case 'hand':
      addHand(table, move.amount, emit);
      break;
    case 'final-blow':
      winFight(table, move.seat, emit);
      break;
    case 'lose':
      loseFight(table, emit);
      break;
    case 'go-on':
      emit?.({ type: 'went-on', rule: 'going-on' });
      beginPhase(table, 'strength', emit);
      break;
    case 'retreat':
      leave(table, 'retreat', emit);
      break;
    default:
      correct(table, move);
      emit?.({ type: 'corrected', correction: move, rule: 'corrections' });
  }
}

function enter(table: Table, site: number, emit?: Emit<TableEvent>): void {
  Object.assign(table, { site, victor: null, exit: null });
  if (site !== BOSS) table.trips++;
  emit?.(entered(site, table.trips));
  beginPhase(table, 'strength', emit);
}

function addHand(table: Table, power: number, emit?: Emit<TableEvent>): void {
  const seat = seatToPlay(table);
  table.hands.push(power);
  emit?.({ type: 'hand-added', seat, power, total: totalOf(table), strength: table.strength, rule: 'running-total' });
  settle(table, emit);
}

function settle(table: Table, emit?: Emit<TableEvent>): void {
  const { first, hands, names, strength } = table;
  const result = verdict(totalOf(table), strength, hands.length, names.length);
  // A strength corrected downwards may have been reached before the latest hand.
  const blow = hands.findIndex((_, turn) => sumBy(hands.slice(0, turn + 1), Number) >= strength);
  if (result === 'won') winFight(table, seatAfter(first, blow, names.length), emit);
  else if (result === 'lost') {
    emit?.({ type: 'fell-short', short: strength - totalOf(table), rule: 'one-turn-each' });
    loseFight(table, emit);
  }
}

function endFight(table: Table, victor: Seat | null, emit?: Emit<TableEvent>): void {
  Object.assign(table, { victor, first: seatAfter(table.first, 1, table.names.length), hands: [] });
  emit?.({ type: 'fight-ended', victor, rule: 'after-a-fight' });
  emit?.({ type: 'marker-passed', to: table.first, rule: 'first-player' });
}

function winFight(table: Table, seat: Seat, emit?: Emit<TableEvent>): void {
  const { site } = table;
  endFight(table, seat, emit);
  const beaten = at(table.beaten, site) + 1;
  table.beaten[site] = beaten;
  if (site === BOSS) {
    emit?.({ type: 'stage-won', seat, beaten, rule: 'boss-fight' });
    beginPhase(table, isOpen(table, BOSS) ? 'strength' : 'won', emit);
    return;
  }
  table.loot[seat] = at(table.loot, seat) + 1;
  emit?.({ type: 'card-won', seat, site, beaten, rule: 'loot' });
  if (isOpen(table, site)) beginPhase(table, 'onward', emit);
  else {
    emit?.({ type: 'reward-due', site, rule: 'rewards' });
    leave(table, 'cleared', emit);
  }
}

function loseFight(table: Table, emit?: Emit<TableEvent>): void {
  endFight(table, null, emit);
  if (lossEndsGame(table.site, table.suddenDeath)) {
    emit?.(defeated(table.site));
    beginPhase(table, 'lost', emit);
  } else leave(table, 'beaten', emit);
}

/** The helper warns of the boss and does not force it, as a reward may yet move the token back. */
export function isBossDue(table: Table): boolean {
  return mustFaceBoss(
    table.steps,
    range(DUNGEONS).some((site) => isOpen(table, site)),
  );
}

function leave(table: Table, exit: Exit, emit?: Emit<TableEvent>): void {
  const from = table.steps;
  Object.assign(table, { steps: stepsAfter(from, exit), exit });
  emit?.(returned(exit, from, table.steps));
  emit?.({ type: 'reshuffle-due', rule: 'reshuffle' });
  beginPhase(table, 'village', emit);
  if (isBossDue(table)) emit?.(summoned(table.steps));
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
    default:
      return correctionInWords(move, table.names);
  }
}

function statusOf({ step, site, beaten, steps, trips }: Table): string {
  if (step === 'won') return 'beat the boss';
  if (site === BOSS) return `boss stage ${at(beaten, BOSS) + 1} of ${ENEMIES}`;
  return `trip ${step === 'village' ? trips + 1 : trips} · ${stepsInWords(steps)}`;
}
