/** What comes of each move at the table. */
import type { Seat } from '../../core/contract.ts';
import { at, countBy, repeat, sumBy } from '../../core/lists.ts';
import { encounterSize } from '../cards/cards.ts';
import { foughtEvents, type RuleId, wonEvent } from '../engine/events.ts';
import { floorAtZero, POWERS, type Powers } from '../engine/powers.ts';
import { winnersByMargin, winnersClockwise } from '../engine/verdict.ts';
import type { Entered, TableEvent } from './events.ts';
import {
  type Correction,
  heroOf,
  type Lines,
  MAX_POWER,
  marginsOf,
  type Player,
  type TableMove,
  type TableState,
  victoryAhead,
} from './state.ts';

export function eventsOf(linesOf: Lines, state: TableState, move: TableMove): TableEvent[] {
  if (move.type === 'settle') return settle(state);
  const entered = enteredBy(state, move);
  if (move.type === 'correct') return [...slideCovers(linesOf, state, move.seat, move.heroes ?? []), ...entered];
  if (move.type !== 'level-up' || move.hero === undefined) return entered;
  const seat = at(state.levelling, 0);
  const { hero, level } = heroOf(at(state.players, seat), move.hero);
  return [...slideCovers(linesOf, state, seat, [{ hero, level: level + 1 }]), ...entered];
}

export function enteredBy(state: TableState, move: Exclude<TableMove, { type: 'settle' }>): Entered[] {
  switch (move.type) {
    case 'encounter':
      return [{ type: 'encounter-set', power: move.power, amount: move.amount, rule: 'highest-power' }];
    case 'party':
      return [{ type: 'party-set', seat: move.seat, power: move.power, amount: move.amount, rule: 'party-power' }];
    case 'bonus':
      return [{ type: 'bonus-changed', seat: move.seat, power: move.power, amount: move.amount, rule: 'allies' }];
    case 'relic':
      return [{ type: 'party-changed', seat: move.seat, power: move.power, amount: move.amount, rule: 'equipping' }];
    case 'loot':
    case 'fight':
      return [{ type: 'declared', seat: move.seat, stance: move.type, rule: 'fight-or-loot' }];
    case 'boss':
      return [{ type: 'boss-set', isPresent: move.present, rule: 'boss-win' }];
    case 'level-up':
      return [
        { type: 'level-placed', seat: at(state.levelling, 0), hero: move.hero, gains: move.gains, rule: 'level-up' },
      ];
    case 'bookkeeping':
      return [{ type: 'bookkeeping-set', isQuick: move.isQuick, rule: 'helper' }];
    case 'correct':
      return corrected(state, move);
  }
}

function corrected(state: TableState, correction: Correction): Entered[] {
  const { seat, party = {}, bonus = {}, heroes = [], isActive } = correction;
  const { levels, placed } = levelsAfter(state, correction);
  const each = (type: 'party-set' | 'bonus-set', totals: Partial<Powers>, rule: RuleId): Entered[] =>
    POWERS.flatMap((power) => {
      const amount = totals[power];
      return amount === undefined ? [] : { type, seat, power, amount, rule };
    });
  return [
    ...heroes.map(
      ({ hero, level }): Entered => ({ type: 'hero-level-set', seat, hero, level, levels, rule: 'level-up' }),
    ),
    ...repeat<Entered>({ type: 'level-placed', seat, rule: 'level-up' }, placed),
    ...(correction.levels === undefined ? [] : [{ type: 'levels-set', seat, levels, rule: 'level-up' } as const]),
    ...each('party-set', party, 'party-power'),
    ...each('bonus-set', bonus, 'allies'),
    ...(isActive ? [{ type: 'activated', seat, rule: 'next-encounter' } as const] : []),
  ];
}

/** A hero raised by hand takes a level that was waiting to be `placed`, so that one win never gives two. */
export function levelsAfter(
  { players, levelling }: TableState,
  { seat, levels, heroes = [] }: Correction,
): { levels: number; placed: number } {
  const player = at(players, seat);
  const raised = sumBy(heroes, ({ hero, level }) => level - heroOf(player, hero).level);
  const placed = Math.max(
    0,
    Math.min(
      raised,
      countBy(levelling, (learner) => learner === seat),
    ),
  );
  return { levels: levels ?? player.levels + raised - placed, placed };
}

/** Each hero's new line replaces the old one in the party's totals. */
function slideCovers(
  linesOf: Lines,
  { players }: TableState,
  seat: Seat,
  heroes: Readonly<Player['heroes']>,
): TableEvent[] {
  const player = at(players, seat);
  const sum = { ...player.party };
  return heroes.map(({ hero, level }) => {
    const oldLine = at(linesOf(hero), heroOf(player, hero).level - 1);
    const newLine = at(linesOf(hero), level - 1);
    for (const power of POWERS) sum[power] = Math.min(MAX_POWER, sum[power] + newLine[power] - oldLine[power]);
    return { type: 'cover-slid', seat, hero, level, party: floorAtZero({ ...sum }), rule: 'hero-power' };
  });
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
  const seat = (active + 1) % players.length;
  return [
    ...events,
    { type: 'cleared', rule: 'next-encounter' },
    { type: 'levelling-began', seats: winners, rule: 'level-up' },
    { type: 'relics-ordered', seats: winnersByMargin(margins, active), rule: 'relic-order' },
    { type: 'encounter-called', round: round + 1, seat, size: encounterSize(players.length), rule: 'reveal' },
  ];
}
