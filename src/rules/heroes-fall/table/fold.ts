/** Moves the table on by one event. Nothing else changes what it shows. */
import type { Seat } from '../../core/contract.ts';
import { at, remove } from '../../core/lists.ts';
import { addPowers, POWERS, type Power, powers } from '../engine/powers.ts';
import type { TableEvent } from './events.ts';
import { heroOf, type Player, type TableState } from './state.ts';

export function fold(state: TableState, event: TableEvent): void {
  const { players } = state;
  switch (event.type) {
    case 'encounter-set':
      state.encounter[event.power] = event.amount;
      state.revealed = true;
      state.claims = [];
      break;
    case 'party-set':
      setTotal(at(players, event.seat), event.power, event.amount);
      break;
    case 'party-changed':
      at(players, event.seat).party[event.power] += event.amount;
      break;
    case 'bonus-changed':
      at(players, event.seat).bonus[event.power] += event.amount;
      break;
    case 'bookkeeping-set':
      state.isQuick = event.isQuick;
      if (event.isQuick) for (const player of players) player.heroes = [];
      beginLevelling(state, state.levelling);
      break;
    case 'relics-ordered':
      state.claims = [...event.seats];
      break;
    case 'bonus-set':
      at(players, event.seat).bonus[event.power] = event.amount;
      break;
    case 'levels-set':
    case 'hero-level-set':
    case 'level-gained':
      at(players, event.seat).levels = event.levels;
      break;
    case 'cover-slid': {
      const player = at(players, event.seat);
      heroOf(player, event.hero).level = event.level;
      player.party = { ...event.party };
      break;
    }
    case 'declared':
      at(players, event.seat).loots = event.stance === 'loot';
      break;
    case 'activated':
      state.active = event.seat;
      break;
    case 'boss-set':
      state.boss = event.isPresent;
      break;
    case 'levelling-began':
      beginLevelling(state, event.seats);
      break;
    case 'level-placed':
      remove(state.levelling, event.seat);
      if (event.gains) addPowers(at(players, event.seat).party, event.gains);
      break;
    case 'won':
      state.victory = { seat: event.seat, by: event.by };
      break;
    case 'cleared':
      for (const player of players) Object.assign(player, { bonus: powers(), loots: false });
      Object.assign(state, { encounter: powers(), revealed: false, boss: false, claims: [] });
      break;
    case 'encounter-called':
      state.round = event.round;
      state.active = event.seat;
      break;
  }
}

function setTotal(player: Player, power: Power, total: number): void {
  player.party[power] = total;
  player.unknown = player.unknown.filter((each) => each !== power);
  player.unchecked = player.unchecked.filter((each) => each !== power);
}

/** A quick table does not ask what a level added. Each total is checked when it is next tested. */
function beginLevelling(state: TableState, seats: readonly Seat[]): void {
  if (state.isQuick) for (const seat of seats) at(state.players, seat).unchecked = [...POWERS];
  state.levelling = state.isQuick ? [] : [...seats];
}
