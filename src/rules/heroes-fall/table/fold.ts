/** Moves the table on by one event. Nothing else changes it. */
import { at } from '../../core/lists.ts';
import { powers } from '../engine/powers.ts';
import type { TableEvent } from './events.ts';
import { heroOf, type TableState } from './state.ts';

export function fold(state: TableState, event: TableEvent): void {
  const { players } = state;
  switch (event.type) {
    case 'encounter-set':
      state.encounter[event.power] = event.amount;
      state.revealed = true;
      break;
    case 'party-set':
      at(players, event.seat).party[event.power] = event.amount;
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
      state.levelling = [...event.seats];
      break;
    case 'level-placed':
      state.levelling.shift();
      break;
    case 'won':
      state.victory = { seat: event.seat, by: event.by };
      break;
    case 'cleared':
      for (const player of players) Object.assign(player, { bonus: powers(), loots: false });
      Object.assign(state, { encounter: powers(), revealed: false, boss: false });
      break;
    case 'encounter-called':
      state.round = event.round;
      state.active = event.seat;
      break;
  }
}
