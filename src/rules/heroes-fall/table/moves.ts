/** What comes of each move at the table. */
import type { CardId, Seat } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import { encounterSize } from '../cards/cards.ts';
import { foughtEvents, wonEvent } from '../engine/events.ts';
import { floorAtZero, POWERS } from '../engine/powers.ts';
import { winnersByMargin, winnersClockwise } from '../engine/verdict.ts';
import type { Entered, TableEvent } from './events.ts';
import { heroOf, type Lines, MAX_POWER, marginsOf, type TableMove, type TableState, victoryAhead } from './state.ts';

export function eventsOf(linesOf: Lines, state: TableState, move: TableMove): TableEvent[] {
  if (move.type === 'settle') return settle(state);
  const entered = enteredBy(state, move);
  if (!('hero' in entered) || entered.hero === undefined) return [entered];
  const { seat, hero } = entered;
  const level = 'level' in entered ? entered.level : heroOf(at(state.players, seat), hero).level + 1;
  return [slideCover(linesOf, state, seat, hero, level), entered];
}

export function enteredBy({ players, levelling }: TableState, move: Exclude<TableMove, { type: 'settle' }>): Entered {
  switch (move.type) {
    case 'encounter':
      return { type: 'encounter-set', power: move.power, amount: move.amount, rule: 'highest-power' };
    case 'party':
      return { type: 'party-set', seat: move.seat, power: move.power, amount: move.amount, rule: 'party-power' };
    case 'bonus':
      return { type: 'bonus-set', seat: move.seat, power: move.power, amount: move.amount, rule: 'allies' };
    case 'levels':
      return { type: 'levels-set', seat: move.seat, levels: move.amount, rule: 'level-up' };
    case 'hero-level': {
      const { seat, hero, amount: level } = move;
      const player = at(players, seat);
      const levels = player.levels + level - heroOf(player, hero).level;
      return { type: 'hero-level-set', seat, hero, level, levels, rule: 'level-up' };
    }
    case 'loot':
    case 'fight':
      return { type: 'declared', seat: move.seat, stance: move.type, rule: 'fight-or-loot' };
    case 'activate':
      return { type: 'activated', seat: move.seat, rule: 'next-encounter' };
    case 'boss':
      return { type: 'boss-set', isPresent: move.present, rule: 'boss-win' };
    case 'level-up':
      return { type: 'level-placed', seat: at(levelling, 0), hero: move.hero, rule: 'level-up' };
  }
}

/** The hero's new line replaces the old one in the party's totals. */
function slideCover(linesOf: Lines, { players }: TableState, seat: Seat, hero: CardId, level: number): TableEvent {
  const player = at(players, seat);
  const oldLine = at(linesOf(hero), heroOf(player, hero).level - 1);
  const newLine = at(linesOf(hero), level - 1);
  const party = { ...player.party };
  for (const power of POWERS) party[power] = Math.min(MAX_POWER, party[power] + newLine[power] - oldLine[power]);
  return { type: 'cover-slid', seat, hero, level, party: floorAtZero(party), rule: 'hero-power' };
}

function settle(state: TableState): TableEvent[] {
  const { players, round, active, encounter } = state;
  const margins = marginsOf(state);
  const events: TableEvent[] = foughtEvents(margins, active, { ...encounter });
  const gainLevel = (seat: Seat): void => {
    events.push({ type: 'level-gained', seat, levels: at(players, seat).levels + 1, rule: 'level-up' });
  };

  const victory = victoryAhead(state);
  if (victory) {
    if (victory.by === 'levels') gainLevel(victory.seat);
    return [...events, wonEvent(victory, margins)];
  }

  const winners = winnersClockwise(margins, active);
  winners.forEach(gainLevel);
  if (winners.length > 0) events.push({ type: 'levelling-began', seats: winners, rule: 'level-up' });
  if (winners.length > 1) {
    events.push({ type: 'relics-ordered', seats: winnersByMargin(margins, active), rule: 'relic-order' });
  }
  const seat = (active + 1) % players.length;
  return [
    ...events,
    { type: 'cleared', rule: 'next-encounter' },
    { type: 'encounter-called', round: round + 1, seat, size: encounterSize(players.length), rule: 'reveal' },
  ];
}
