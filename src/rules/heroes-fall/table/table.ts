/** The helper beside a real game. It works from bare numbers, so it suits anyone's cards. */
import { type CardId, isMove, type Machine, type Prompt, type Seat } from '../../core/contract.ts';
import { at, range, repeat } from '../../core/lists.ts';
import { capitalised, counted, signed } from '../../core/words.ts';
import { type Content, encounterSize, type Hero } from '../cards/cards.ts';
import { addPowers, floorAtZero, POWERS, type Power, type Powers, powers } from '../engine/powers.ts';
import {
  clockwiseFrom,
  levelsToWin,
  type Margins,
  marginOver,
  shortfallOver,
  startingLevels,
  type Victory,
  victoryOf,
  winnersByMargin,
  winnersClockwise,
} from '../engine/verdict.ts';
import { type Emit, marginEvent, type RuleId, victoryEvent } from '../text/reasons.ts';

export const MAX_POWER = 99;

export interface TableOptions {
  /** A party has three of the set's heroes, or none if its totals are typed in. */
  readonly players: readonly { readonly name: string; readonly heroes: readonly CardId[] }[];
  /** How many levels a hero has, where the heroes are not named. */
  readonly heroLevels: number;
}

export interface Player {
  readonly name: string;
  heroes: { readonly hero: CardId; level: number }[];
  /** Heroes and relics, which stay between encounters. */
  party: Powers;
  /** Allies, traps and abilities, which clear with the encounter. */
  bonus: Powers;
  loots: boolean;
  /** Level-ups so far, and how many make a full party. */
  levels: number;
  readonly goal: number;
}

export interface TableState {
  players: Player[];
  round: number;
  active: Seat;
  encounter: Powers;
  /** A number has been entered, so three zeros mean an encounter without icons. */
  revealed: boolean;
  boss: boolean;
  /** Who has a level-up still to place on a hero, in order. */
  levelling: Seat[];
  victory: Victory | null;
}

export type TableMove =
  | { readonly type: 'encounter'; readonly power: Power; readonly amount: number }
  | { readonly type: 'party' | 'bonus'; readonly seat: Seat; readonly power: Power; readonly amount: number }
  | { readonly type: 'levels'; readonly seat: Seat; readonly amount: number }
  | { readonly type: 'hero-level'; readonly seat: Seat; readonly hero: CardId; readonly amount: number }
  | { readonly type: 'loot' | 'fight' | 'activate'; readonly seat: Seat }
  | { readonly type: 'boss'; readonly present: boolean }
  | { readonly type: 'settle' }
  /** Without a hero, it says that a typed party's totals are up to date. */
  | { readonly type: 'level-up'; readonly hero?: CardId };

function sumOf({ party, bonus }: Player): Powers {
  const sum = { ...party };
  addPowers(sum, bonus);
  return sum;
}

export function totalOf(player: Player): Powers {
  return floorAtZero(sumOf(player));
}

/** The margin for a player to read: "needs 5 more" includes any sum below 0. */
export function shownMargin(player: Player, encounter: Powers): number | null {
  return player.loots ? null : shortfallOver(encounter, sumOf(player));
}

export function marginsOf({ players, encounter }: TableState): Margins {
  return players.map((player) => (player.loots ? null : marginOver(encounter, totalOf(player))));
}

/** Who wins the game if the encounter is settled as it stands. */
export function victoryAhead(state: TableState): Victory | null {
  const left = state.players.map(({ levels, goal }) => goal - levels);
  return victoryOf(marginsOf(state), state.active, state.boss, left);
}

export function createTable(content: Content): Machine<TableOptions, TableState, TableMove> {
  const heroes = new Map(content.heroes.map((hero) => [hero.name, hero]));
  const linesOf = (hero: CardId): Hero['levels'] => heroes.get(hero)?.levels ?? [powers()];
  return {
    setup: (options) => setUp(linesOf, options),
    next: (state) => promptOf(linesOf, state),
    accepts: (state, move) => accepts(linesOf, state, move),
    apply(state, input, emit) {
      if (isMove(input)) apply(linesOf, state, input, emit);
    },
    label: (state, input) => (isMove(input) ? labelOf(state, input) : ''),
    sides: ({ players }) => players.map(({ name }, seat) => ({ name, seats: [seat] })),
    standing: ({ players, round, victory }) => ({
      names: players.map(({ name }) => name),
      round,
      status: `encounter ${round} · levels ${players.map(({ levels }) => levels).join('–')}`,
      ...(victory && players.length === 1 && { soloScore: round }),
    }),
  };
}

type Lines = (hero: CardId) => Hero['levels'];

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

function accepts(linesOf: Lines, state: TableState, move: TableMove): boolean {
  const isWithin = (amount: number, min: number, max: number): boolean =>
    Number.isInteger(amount) && amount >= min && amount <= max;
  if (state.victory || ('power' in move && !POWERS.includes(move.power))) return false;
  if (move.type === 'encounter') return isWithin(move.amount, 0, MAX_POWER);
  if (move.type === 'boss') return true;
  const player = 'seat' in move ? state.players[move.seat] : undefined;
  if (!player) return false;
  switch (move.type) {
    case 'party':
    case 'bonus':
      return isWithin(move.amount, move.type === 'party' ? 0 : -MAX_POWER, MAX_POWER);
    case 'levels':
      return player.heroes.length === 0 && isWithin(move.amount, 0, player.goal - 1);
    case 'hero-level': {
      const member = player.heroes.find(({ hero }) => hero === move.hero);
      if (!member || !isWithin(move.amount, 1, linesOf(move.hero).length)) return false;
      return isWithin(player.levels + move.amount - member.level, 0, player.goal - 1);
    }
    default:
      return move.type === 'loot' || move.type === 'fight' || move.type === 'activate';
  }
}

function apply(linesOf: Lines, state: TableState, move: TableMove, emit: Emit): void {
  if (move.type === 'settle') {
    settle(state, emit);
    return;
  }
  emit?.({ text: `${labelOf(state, move)}.`, rule: RULES[move.type] });
  const player = at(state.players, 'seat' in move ? move.seat : (state.levelling[0] ?? 0));
  switch (move.type) {
    case 'encounter':
      state.encounter[move.power] = move.amount;
      state.revealed = true;
      break;
    case 'party':
    case 'bonus':
      player[move.type][move.power] = move.amount;
      break;
    case 'levels':
      player.levels = move.amount;
      break;
    case 'hero-level':
      player.levels += slide(linesOf, player, move.hero, () => move.amount);
      break;
    case 'loot':
    case 'fight':
      player.loots = move.type === 'loot';
      break;
    case 'activate':
      state.active = move.seat;
      break;
    case 'boss':
      state.boss = move.present;
      break;
    case 'level-up':
      if (move.hero !== undefined) slide(linesOf, player, move.hero, (level) => level + 1);
      state.levelling.shift();
  }
}

/** Moves a hero's cover: the new line replaces the old one in the party's totals. Returns the levels gained. */
function slide(linesOf: Lines, { heroes, party }: Player, hero: CardId, change: (level: number) => number): number {
  const member = at(
    heroes,
    heroes.findIndex((each) => each.hero === hero),
  );
  const before = member.level;
  member.level = change(before);
  for (const power of POWERS) {
    const gain = at(linesOf(hero), member.level - 1)[power] - at(linesOf(hero), before - 1)[power];
    party[power] = Math.min(MAX_POWER, party[power] + gain);
  }
  floorAtZero(party);
  return member.level - before;
}

function settle(state: TableState, emit: Emit): void {
  const { players, active, encounter } = state;
  const names = players.map(({ name }) => name);
  const margins = marginsOf(state);
  for (const seat of clockwiseFrom(active, players.length)) {
    const margin = margins[seat];
    if (typeof margin === 'number') emit?.(marginEvent(at(names, seat), margin, encounter));
  }
  state.victory = victoryAhead(state);
  if (state.victory) {
    if (state.victory.by === 'levels') at(players, state.victory.seat).levels++;
    emit?.(victoryEvent(state.victory, names, margins));
    return;
  }

  state.levelling = winnersClockwise(margins, active);
  for (const seat of state.levelling) at(players, seat).levels++;
  const claimants = winnersByMargin(margins, active).map((seat) => at(names, seat));
  if (claimants.length > 1) emit?.({ text: `Relics go to ${claimants.join(', then ')}.`, rule: 'relic-order' });
  for (const player of players) Object.assign(player, { bonus: powers(), loots: false });
  Object.assign(state, {
    round: state.round + 1,
    active: (active + 1) % players.length,
    encounter: powers(),
    revealed: false,
    boss: false,
  });
  const size = counted(encounterSize(players.length), 'card');
  emit?.({ text: `Encounter ${state.round}: ${names[state.active]} reveals ${size}.`, rule: 'reveal' });
}

const RULES: Record<Exclude<TableMove['type'], 'settle'>, RuleId> = {
  encounter: 'highest-power',
  party: 'party-power',
  bonus: 'allies',
  levels: 'level-up',
  'hero-level': 'level-up',
  'level-up': 'level-up',
  loot: 'fight-or-loot',
  fight: 'fight-or-loot',
  activate: 'next-encounter',
  boss: 'boss-win',
};

function labelOf({ players, levelling, round }: TableState, move: TableMove): string {
  const name = players['seat' in move ? move.seat : (levelling[0] ?? 0)]?.name;
  switch (move.type) {
    case 'encounter':
      return `${move.amount} ${capitalised(move.power)} in the encounter`;
    case 'party':
      return `${name}’s party has ${move.amount} ${capitalised(move.power)}`;
    case 'bonus':
      return `${name} has ${signed(move.amount)} ${capitalised(move.power)} this encounter`;
    case 'levels':
      return `${name} has gained ${counted(move.amount, 'level')}`;
    case 'hero-level':
      return `${name}’s ${move.hero} is level ${move.amount}`;
    case 'loot':
    case 'fight':
      return `${name} ${move.type}s`;
    case 'activate':
      return `${name} is active`;
    case 'boss':
      return move.present ? 'A boss is here' : 'No boss is here';
    case 'settle':
      return `End encounter ${round}`;
    case 'level-up':
      return `${name} levels up${move.hero === undefined ? '' : ` ${move.hero}`}`;
  }
}
