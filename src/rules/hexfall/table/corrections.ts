/** At the table, what the players say is so. A correction sets that and nothing else: it sets off no rule. */
import { countBy, remove, repeat } from '../../core/lists.ts';
import { aimAgain } from '../engine/assault.ts';
import { MAX_RAGE, MONSTER_KINDS } from '../engine/content.ts';
import { type MonsterTag, tagOf } from '../engine/events.ts';
import { findMonster, heroOf, isAlive, monsterOf, seatOf, statsOf, supplyOf } from '../engine/figures.ts';
import { markSealed, slay } from '../engine/harm.ts';
import { addMonster } from '../engine/spawning.ts';
import {
  type Correcting,
  type Correction,
  entryOf,
  type Monster,
  NO_MONSTER,
  type Siege,
  type State,
} from '../engine/state.ts';

/** The most shards on a tile, or copies of a power-up, that can be entered. */
const MOST_ENTERED = 3;

/** A correction that sets a number. */
export type Tally = Extract<Correction, { amount: number }>;

/** The highest amount that can be entered, or nothing where the subject has no such number. */
export function limitOf(siege: Siege, tally: Tally): number | undefined {
  const { state, board, content } = siege;
  switch (tally.type) {
    case 'set-health':
      return content.heroes[tally.hero].health;
    case 'set-rage':
      return tally.hero === 'barbarian' ? MAX_RAGE : undefined;
    case 'set-power-up':
    case 'set-shards':
      return MOST_ENTERED;
    case 'set-monster-health':
      return statsOf(siege, monsterOf(state, tally.monster).kind).health;
    case 'set-village-health':
      return board.sites.village.includes(tally.tile) ? content.villageHealth : undefined;
  }
}

/** Whether a change names things in this game, within their limits. */
export function isCorrection(siege: Siege, change: Correction): boolean {
  const { state, board } = siege;
  const isWithin = (amount: number, most = -1): boolean => Number.isInteger(amount) && amount >= 0 && amount <= most;
  if ('tile' in change && !board.tiles[change.tile]) return false;
  if ('hero' in change && !state.heroes[seatOf(change.hero)]) return false;
  if (isOfNobody(state, change)) return false;
  if ('amount' in change) return isWithin(change.amount, limitOf(siege, change));
  if (change.type === 'add-monster')
    return supplyOf(state, change.kind) > 0 && isWithin(change.health ?? 0, statsOf(siege, change.kind).health);
  if (change.type === 'set-portal') return board.sites.portal.includes(change.tile);
  return change.type !== 'set-temple' || board.sites.temple.includes(change.tile);
}

function isOfNobody(state: State, change: Correction): boolean {
  return 'monster' in change && !findMonster(state, change.monster);
}

/** A correction without what it says of monsters that a mend has taken away. */
export function changesOf({ changes }: Correcting): Correction[] {
  return changes.filter((change) => !('monster' in change && change.monster === NO_MONSTER));
}

export function canCorrect(siege: Siege, move: Correcting): boolean {
  const changes = changesOf(move);
  const added = changes.filter((change) => change.type === 'add-monster');
  return (
    changes.length > 0 &&
    changes.every((change) => isCorrection(siege, change)) &&
    MONSTER_KINDS.every((kind) => countBy(added, (each) => each.kind === kind) <= supplyOf(siege.state, kind))
  );
}

export function monsterNamedBy(state: State, move: Correction): MonsterTag | undefined {
  return 'monster' in move ? tagOf(monsterOf(state, move.monster)) : undefined;
}

function withCopies<Item>(items: readonly Item[], item: Item, copies: number): Item[] {
  return [...items.filter((other) => other !== item), ...repeat(item, copies)];
}

export function correct(siege: Siege, move: Correcting): void {
  const { state, emit } = siege;
  const announce = (change: Correction): void =>
    emit?.({ type: 'corrected', correction: change, monster: monsterNamedBy(state, change), rule: 'corrections' });
  for (const change of move.changes) {
    if (change.type === 'add-monster' || isOfNobody(state, change)) continue;
    announce(change);
    enter(state, change);
  }
  const clearSlain = (): void => {
    for (const monster of state.monsters.filter((each) => !isAlive(each))) slay(siege, monster);
  };
  clearSlain();
  aimAgain(siege);
  // A new monster may take the number of one that has just gone, so these come last.
  for (const change of move.changes.filter((each) => each.type === 'add-monster')) {
    announce(change);
    const monster = addByHand(siege, change, `entry ${entryOf(move)}`);
    emit?.({ type: 'monster-added', monster: { ...monster }, rule: 'corrections' });
  }
  clearSlain();
}

export function addByHand(siege: Siege, change: Extract<Correction, { type: 'add-monster' }>, source: string): Monster {
  const monster = addMonster(siege, change.kind, change.tile, source);
  monster.health = change.health ?? monster.health;
  return monster;
}

/** Sets one thing. A monster at 0 Health is not yet taken away, nor a new one added. */
export function enter(state: State, move: Correction): void {
  switch (move.type) {
    case 'put-hero':
      heroOf(state, move.hero).tile = move.tile;
      break;
    case 'set-health':
      heroOf(state, move.hero).health = move.amount;
      break;
    case 'set-rage':
      heroOf(state, move.hero).rage = move.amount;
      break;
    case 'set-shard':
      heroOf(state, move.hero).hasShard = move.isHeld;
      break;
    case 'set-power-up': {
      const hero = heroOf(state, move.hero);
      hero.powerUps = withCopies(hero.powerUps, move.powerUp, move.amount);
      break;
    }
    case 'put-monster':
      monsterOf(state, move.monster).tile = move.tile;
      break;
    case 'set-monster-health':
      monsterOf(state, move.monster).health = move.amount;
      break;
    case 'withdraw-monster': {
      const monster = monsterOf(state, move.monster);
      remove(state.monsters, monster);
      if (monster.kind === 'boss' || monster.kind === 'ancient') state[monster.kind] = 'waiting';
      break;
    }
    case 'set-village-health':
      for (const village of state.villages) if (village.tile === move.tile) village.health = move.amount;
      break;
    case 'set-shards':
      state.shards = withCopies(state.shards, move.tile, move.amount);
      break;
    case 'set-portal':
      if (state.openPortals.includes(move.tile) === move.isOpen) break;
      if (move.isOpen) {
        remove(state.sealedPortals, move.tile);
        state.openPortals.push(move.tile);
      } else markSealed(state, move.tile);
      break;
    case 'set-temple':
      state.temples = withCopies(state.temples, move.tile, Number(move.isStanding));
  }
}
