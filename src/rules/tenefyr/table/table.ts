/** The table helper: the track, each dungeon's progress and the running total, from bare numbers. */
import type { Emit, EntryId, Machine, Prompt, Seat } from '../../core/contract.ts';
import { beginEpisode, endEpisode, noEpisodes } from '../../core/episodes.ts';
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
  seatAfter,
  stepsAfter,
  stepsInWords,
  theParty,
  verdict,
  WON,
} from '../engine/expedition.ts';
import { peopleAmong } from '../engine/party.ts';
import { correctionInWords, describe } from '../text/describe.ts';
import { accepts, correct, credit, obstacle, offers } from './corrections.ts';
import type { TableEvent } from './events.ts';
import {
  isBossDue,
  isOfFight,
  isOpen,
  seatToPlay,
  sumOf,
  type Table,
  type TableMove,
  type TableOptions,
  totalOf,
} from './state.ts';
import { revisions, subjects } from './subjects.ts';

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
      sum: null,
      victor: null,
      exit: null,
      trip: 0,
      fights: noEpisodes(),
    }),
    next,
    accepts,
    offers,
    obstacle,
    subjects,
    revisions,
    describe: (event, view) => describe(event, view, catalogueOf(content)),
    measure: ({ beaten, steps }) => [sumBy(beaten, Number), steps],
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
  const results: TableMove[] = [
    { type: 'final-blow' },
    ...table.names.map((_, seat) => ({ type: 'final-blow', seat }) as const),
    { type: 'lose' },
  ];
  switch (table.step) {
    case 'village': {
      const dungeons = isBossDue(table) ? [] : range(DUNGEONS).filter((site) => isOpen(table, site));
      return choice([...dungeons, BOSS].map((site) => ({ type: 'enter', site })));
    }
    case 'strength':
    case 'hands':
      return choice(results);
    case 'onward':
      return choice([...results, { type: 'go-on' }, { type: 'retreat' }]);
    case 'won':
      return WON;
    case 'lost':
      return LOST;
  }
}

function play(table: Table, move: TableMove, emit?: Emit<TableEvent>): void {
  const { about } = move;
  if (isOfFight(move)) {
    // To enter anything of the next fight is to go on.
    if (table.step === 'onward') goOn(table, emit);
    beginEpisode(table.fights, about?.fight);
  }
  switch (move.type) {
    case 'enter':
      enter(table, move.site, Number(about?.trip ?? 0), emit);
      break;
    case 'strength':
      table.strength = move.amount;
      emit?.({ type: 'strength-set', strength: move.amount, rule: 'strength' });
      beginPhase(table, 'hands', emit);
      settle(table, emit);
      break;
    case 'hand':
      addHand(table, Number(about?.seat ?? seatToPlay(table)), move.amount, emit);
      break;
    case 'final-blow':
      winFight(table, move.seat ?? null, emit);
      break;
    case 'lose':
      loseFight(table, emit);
      break;
    case 'go-on':
      goOn(table, emit);
      break;
    case 'retreat':
      leave(table, 'retreat', emit);
      break;
    case 'credit':
      credit(table, move.seat);
      emit?.({ type: 'credited', seat: move.seat, rule: 'loot' });
      break;
    case 'delay':
      table.steps += move.amount;
      emit?.({ type: 'delayed', from: table.steps - move.amount, to: table.steps, rule: 'rewards' });
      break;
    case 'correct':
      correct(table, move);
      emit?.({ type: 'corrected', correction: move, rule: 'corrections' });
      if (move.strength !== undefined) settle(table, emit);
  }
}

function enter(table: Table, site: number, trip: EntryId, emit?: Emit<TableEvent>): void {
  Object.assign(table, { site, trip, fights: noEpisodes(), victor: null, exit: null, sum: null });
  if (site !== BOSS) table.trips++;
  emit?.(entered(site, table.trips));
  beginPhase(table, 'strength', emit);
}

function goOn(table: Table, emit?: Emit<TableEvent>): void {
  emit?.({ type: 'went-on', rule: 'going-on' });
  beginPhase(table, 'strength', emit);
}

function addHand(table: Table, seat: Seat, power: number, emit?: Emit<TableEvent>): void {
  // After a mend the marker may be elsewhere, but a hand stays with the hero who played it.
  if (table.hands.length === 0 && seat !== table.first) {
    table.first = seat;
    emit?.({ type: 'marker-passed', to: seat, rule: 'first-player' });
  }
  table.hands.push(power);
  emit?.({ type: 'hand-added', seat, power, total: totalOf(table), strength: table.strength, rule: 'running-total' });
  settle(table, emit);
}

function settle(table: Table, emit?: Emit<TableEvent>): void {
  const { first, hands, names, strength } = table;
  if (hands.length === 0) return;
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
  Object.assign(table, { victor, first: seatAfter(table.first, 1, table.names.length), sum: sumOf(table), hands: [] });
  endEpisode(table.fights);
  emit?.({ type: 'fight-ended', victor, rule: 'after-a-fight' });
  emit?.({ type: 'marker-passed', to: table.first, rule: 'first-player' });
}

function winFight(table: Table, seat: Seat | null, emit?: Emit<TableEvent>): void {
  const { site } = table;
  endFight(table, seat, emit);
  const beaten = at(table.beaten, site) + 1;
  table.beaten[site] = beaten;
  if (site === BOSS) {
    emit?.({ type: 'stage-won', seat, beaten, rule: 'boss-fight' });
    beginPhase(table, isOpen(table, BOSS) ? 'strength' : 'won', emit);
    return;
  }
  if (seat !== null) table.loot[seat] = at(table.loot, seat) + 1;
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
      return `${at(table.names, Number(move.about?.seat ?? seatToPlay(table)))} ${move.amount}`;
    case 'final-blow':
      return move.seat === undefined ? 'Fight won' : `${at(table.names, move.seat)} wins`;
    case 'lose':
      return 'Fight lost';
    case 'go-on':
      return 'Go on';
    case 'retreat':
      return 'Retreat';
    case 'credit':
      return `${at(table.names, move.seat)}’s card`;
    case 'delay':
      return `Token back ${move.amount}`;
    case 'correct':
      return correctionInWords(move, table.names);
  }
}

function statusOf({ step, site, beaten, steps, trips }: Table): string {
  if (step === 'won') return 'beat the boss';
  if (site === BOSS) return `boss stage ${at(beaten, BOSS) + 1} of ${ENEMIES}`;
  return `trip ${step === 'village' ? trips + 1 : trips} · ${stepsInWords(steps)}`;
}
