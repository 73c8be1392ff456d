/** Questions about what is face up. A player who has yet to declare is reckoned as a fighter. */
import type { Seat } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import type { Card, Condition, Count, Target } from '../cards/cards.ts';
import type { Catalogue } from '../cards/catalogue.ts';
import type { Board, Party } from './state.ts';

/** Stands in for the owner of a card in the encounter. */
export const NOBODY: Seat = -1;

/** How many level-ups a party has had. */
export function levelsOf({ members }: Party): number {
  let levels = 0;
  for (const { level } of members) levels += level - 1;
  return levels;
}

export function levelsLeft(cards: Catalogue, { members }: Party): number {
  let left = 0;
  for (const { hero, level } of members) left += cards(hero).levels.length - level;
  return left;
}

export function foesOfKind(cards: Catalogue, { encounter }: Board, kind: Card['kind']): number {
  let count = 0;
  for (const { card } of encounter) if (cards(card).kind === kind) count++;
  return count;
}

export function hasBoss(cards: Catalogue, board: Board): boolean {
  return foesOfKind(cards, board, 'boss') > 0;
}

export function fighterCount({ parties }: Board): number {
  let count = 0;
  for (const { stance } of parties) if (stance !== 'loot') count++;
  return count;
}

export function isDeclared({ parties }: Board): boolean {
  return parties.every(({ stance }) => stance !== 'undecided');
}

function isLeader({ parties }: Board, seat: Seat): boolean {
  const levels = levelsOf(at(parties, seat));
  return parties.every((party) => levelsOf(party) <= levels);
}

export function isTarget(board: Board, who: Target, owner: Seat, seat: Seat): boolean {
  if (who === 'leader') return isLeader(board, seat);
  return who === 'everyone' || (who === 'you') === (seat === owner);
}

export function holds(cards: Catalogue, board: Board, condition: Condition | undefined, owner: Seat): boolean {
  switch (condition) {
    case undefined:
      return true;
    case 'alone':
      return fighterCount(board) === 1;
    case 'crowd':
      return fighterCount(board) > 1;
    case 'looter':
      return fighterCount(board) < board.parties.length;
    case 'boss':
    case 'trap':
      return foesOfKind(cards, board, condition) > 0;
    case 'ally':
      return board.parties.some(({ allies }) => allies.length > 0);
    case 'unaided':
      return at(board.parties, owner).allies.length === 0;
    case 'behind':
      return !isLeader(board, owner);
    case 'active':
      return board.active === owner;
  }
}

/** Allies, relics and rookies are one seat's or, given `NOBODY`, all the fighters'. */
export function countOf(cards: Catalogue, board: Board, count: Count | undefined, seat: Seat): number {
  if (count === undefined) return 1;
  if (count === 'monster' || count === 'trap') return foesOfKind(cards, board, count);
  if (count === 'fighter') return fighterCount(board);
  if (count === 'looter') return board.parties.length - fighterCount(board);
  let total = 0;
  board.parties.forEach(({ allies, members, stance }, other) => {
    if (seat === NOBODY ? stance === 'loot' : other !== seat) return;
    if (count === 'ally') total += allies.length;
    else for (const { relic, level } of members) if (count === 'relic' ? relic !== null : level === 1) total++;
  });
  return total;
}
