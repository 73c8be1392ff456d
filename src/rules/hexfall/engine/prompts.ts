/** What each step asks, and of whom. */
import type { Choice, Prompt } from '../../core/contract.ts';
import { at, maxBy, range } from '../../core/lists.ts';
import { distanceToAny } from '../board/board.ts';
import { defendersAgainst } from './assault.ts';
import {
  findMonster,
  hasReroll,
  heroesOn,
  heroOf,
  isAlive,
  isWaiting,
  overseerSeat,
  sealsOn,
  seatOf,
} from './figures.ts';
import { needsNoDie } from './odds.ts';
import { isStillDue, purposeOf } from './rolls.ts';
import { farthestFromVillages, spawnChoices } from './spawning.ts';
import type { Hero, Monster, Move, Siege, State, Step } from './state.ts';
import { kindestOrder, ordersByOverseer, ordersByRule, sturdiest } from './targeting.ts';
import { turnMoves } from './turns.ts';

const MONSTER_PHASE: Move = { type: 'monster-phase' };
const NO_ROLL: Move = { type: 'no-roll' };
const KEEP: Move = { type: 'keep' };
const KEEP_OR_REROLL: Move[] = [KEEP, { type: 'reroll' }];

function askParty(state: State, moves: readonly Move[], suggested?: Move, purpose?: string): Choice<Move> {
  const seat = Math.max(0, state.heroes.findIndex(isWaiting));
  return { kind: 'choice', seat, moves, suggested, purpose, sharedWith: range(state.heroes.length) };
}

/** A choice made for the monsters: the Overseer's, or else a tie for the party. A single answer makes itself. */
function askForMonsters(state: State, moves: readonly Move[], topic: string, suggest: () => Move): Choice<Move> {
  if (moves.length === 1) return { kind: 'choice', seat: 0, moves };
  const purpose = `${state.round}/${topic}`;
  if (state.options.overseer) return { kind: 'choice', seat: overseerSeat(state), moves, purpose };
  return askParty(state, moves, suggest(), purpose);
}

export function shardTakers(state: State, looter: Hero): Hero[] {
  return heroesOn(state, looter.tile).filter(({ hasShard }) => !hasShard);
}

/** Nothing, for a step that runs by itself. */
export function promptFor(siege: Siege, step: Step): Prompt<Move> | undefined {
  const { state, board } = siege;
  switch (step.step) {
    case 'muster': {
      const moves = state.heroes.flatMap((hero) =>
        board.sites.village
          .filter((tile) => tile !== hero.tile)
          .map((tile): Move => ({ type: 'start-at', hero: hero.id, tile })),
      );
      return askParty(state, [MONSTER_PHASE, ...moves]);
    }
    case 'party': {
      const waiting = state.heroes.filter(isWaiting);
      if (waiting.length === 0) return askParty(state, [MONSTER_PHASE]);
      // The order of turns is for those who still have one, so bots carry on by themselves once the people have played.
      const sharedWith = waiting.map(({ id }) => seatOf(id));
      const turns = waiting.map(({ id }): Move => ({ type: 'take-turn', hero: id }));
      return { kind: 'choice', seat: at(sharedWith, 0), moves: [...turns, MONSTER_PHASE], sharedWith };
    }
    case 'turn': {
      const moves = turnMoves(siege, step);
      return moves.length > 0 ? { kind: 'choice', seat: seatOf(step.hero), moves } : undefined;
    }
    case 'arrive': {
      const sites = spawnChoices(siege, step);
      if (sites.length === 0) return undefined;
      const spawnAt = (tile: number): Move => ({ type: 'spawn-at', tile });
      return askForMonsters(state, sites.map(spawnAt), `${step.kind} ${step.count}/spawn`, () =>
        spawnAt(farthestFromVillages(siege, sites)),
      );
    }
    case 'order':
    case 'attack': {
      const monster = findMonster(state, step.monster);
      return monster && (step.step === 'order' ? askOrder(siege, monster) : askDefender(siege, monster));
    }
    case 'roll':
      if (!isStillDue(state, step.check)) return undefined;
      return {
        kind: 'roll',
        sides: 6,
        purpose: purposeOf(state, step.check, step.isReroll),
        suggested: needsNoDie(siege, step.check) ? NO_ROLL : undefined,
      };
    case 'luck': {
      const hero = step.heroes.find((id) => hasReroll(heroOf(state, id)));
      if (!hero || !isStillDue(state, step.check)) return undefined;
      const purpose = `${purposeOf(state, step.check, false)}/luck of ${hero}`;
      return { kind: 'choice', seat: seatOf(hero), moves: KEEP_OR_REROLL, suggested: KEEP, purpose };
    }
    case 'spare-shard': {
      const takers = shardTakers(state, heroOf(state, step.hero));
      if (takers.length === 0) return undefined;
      const give = ({ id }: Hero): Move => ({ type: 'give-shard', hero: id });
      const neediest = maxBy(takers, (hero) => -sealsOn(siege, hero));
      return askParty(state, takers.map(give), give(neediest), `${state.round}/${step.hero}/spare shard`);
    }
    case 'last-stand': {
      if (state.openPortals.length === 0) return undefined;
      const survivors = state.heroes.filter(isAlive).map(({ tile }) => tile);
      const seal = (tile: number): Move => ({ type: 'last-stand', tile });
      const farthest = maxBy(state.openPortals, (tile) => distanceToAny(board, tile, survivors));
      return askParty(state, state.openPortals.map(seal), seal(farthest), 'last stand');
    }
    default:
      return undefined;
  }
}

function askOrder(siege: Siege, monster: Monster): Choice<Move> | undefined {
  const orders = siege.state.options.overseer ? ordersByOverseer(siege, monster) : ordersByRule(siege, monster);
  return orders.length > 0
    ? askForMonsters(siege.state, orders, `${monster.origin}/order`, () => kindestOrder(siege, monster, orders))
    : undefined;
}

function defend({ id }: Hero): Move {
  return { type: 'defend', hero: id };
}

function askDefender(siege: Siege, monster: Monster): Choice<Move> | undefined {
  const heroes = defendersAgainst(siege, monster);
  if (heroes.length < 2) return undefined;
  return askForMonsters(siege.state, heroes.map(defend), `${monster.origin}/defender`, () =>
    defend(sturdiest(siege, heroes, monster)),
  );
}
