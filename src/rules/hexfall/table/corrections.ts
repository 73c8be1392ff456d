/** At the table, what the players say is so. Its consequences still follow: a seal heals, and a fallen Mage makes the Last Stand. */
import { remove, repeat } from '../../core/lists.ts';
import { counted } from '../../core/words.ts';
import { MAX_RAGE, MONSTERS, POWER_UPS } from '../engine/content.ts';
import { findMonster, heroesOn, heroOf, isAlive, monsterOf, seatOf, statsOf, supplyOf } from '../engine/figures.ts';
import { defeat, hurtMonster, sealPortal } from '../engine/harm.ts';
import { addMonster } from '../engine/spawning.ts';
import type { Correction, Move, Siege } from '../engine/state.ts';
import { completeSeal } from '../engine/turns.ts';
import { heroName, monsterName, tileName } from '../text/names.ts';

/** The most shards on a tile, or copies of a power-up, that can be entered. */
export const MOST_ENTERED = 3;

function isUpTo(amount: number, most: number): boolean {
  return Number.isInteger(amount) && amount >= 0 && amount <= most;
}

/** Whether a move is a correction that names things in this game, within their limits. */
export function isCorrection(siege: Siege, move: Move): move is Correction {
  const { state, board, content } = siege;
  if ('tile' in move && !board.tiles[move.tile]) return false;
  if ('monster' in move && !findMonster(state, move.monster)) return false;
  if ('hero' in move) {
    const hero = state.heroes[seatOf(move.hero)];
    if (!hero || (!isAlive(hero) && move.type !== 'set-health')) return false;
  }
  switch (move.type) {
    case 'put-hero':
    case 'set-shard':
    case 'put-monster':
    case 'withdraw-monster':
      return true;
    case 'set-health':
      return isUpTo(move.amount, content.heroes[move.hero].health);
    case 'set-rage':
      return move.hero === 'barbarian' && isUpTo(move.amount, MAX_RAGE);
    case 'set-power-up':
    case 'set-shards':
      return isUpTo(move.amount, MOST_ENTERED);
    case 'set-monster-health':
      return isUpTo(move.amount, statsOf(siege, monsterOf(state, move.monster).kind).health);
    case 'add-monster':
      return supplyOf(state, move.kind) > 0;
    case 'set-village-health':
      return board.sites.village.includes(move.tile) && isUpTo(move.amount, content.villageHealth);
    case 'set-portal':
      return (move.isOpen ? state.sealedPortals : state.openPortals).includes(move.tile);
    case 'set-temple':
      return board.sites.temple.includes(move.tile) && state.temples.includes(move.tile) !== move.isStanding;
    default:
      return false;
  }
}

export function describeCorrection({ state, board }: Siege, move: Correction): string {
  const hero = 'hero' in move ? heroName(move.hero) : '';
  const monster = 'monster' in move ? monsterName(monsterOf(state, move.monster)) : '';
  const tile = 'tile' in move ? tileName(board, move.tile) : '';
  switch (move.type) {
    case 'put-hero':
    case 'put-monster':
      return `${hero}${monster} to ${tile}`;
    case 'set-health':
    case 'set-village-health':
      return `${hero}${tile} at ${move.amount} Health`;
    case 'set-monster-health':
      return move.amount === 0 ? `${monster} slain` : `${monster} at ${move.amount} Health`;
    case 'set-rage':
      return `${hero} at ${move.amount} Rage`;
    case 'set-shard':
      return `${hero} holds ${move.isHeld ? 'a' : 'no'} shard`;
    case 'set-power-up':
      return `${hero} has ${move.amount} × ${POWER_UPS[move.powerUp].name}`;
    case 'add-monster':
      return `${MONSTERS[move.kind].name} added at ${tile}`;
    case 'withdraw-monster':
      return `${monster} taken back`;
    case 'set-shards':
      return `${counted(move.amount, 'shard')} at ${tile}`;
    case 'set-portal':
      return `${tile} ${move.isOpen ? 'open' : 'sealed'}`;
    case 'set-temple':
      return `${tile} ${move.isStanding ? 'standing' : 'destroyed'}`;
  }
}

function withCopies<Item>(items: readonly Item[], item: Item, copies: number): Item[] {
  return [...items.filter((other) => other !== item), ...repeat(item, copies)];
}

export function correct(siege: Siege, move: Correction): void {
  const { state } = siege;
  siege.emit?.({ text: `Set by hand: ${describeCorrection(siege, move)}.`, rule: 'corrections' });
  switch (move.type) {
    case 'put-hero':
      heroOf(state, move.hero).tile = move.tile;
      break;
    case 'set-health': {
      const hero = heroOf(state, move.hero);
      const falls = isAlive(hero) && move.amount === 0;
      hero.health = move.amount;
      if (falls) defeat(siege, hero);
      break;
    }
    case 'set-rage':
      heroOf(state, move.hero).rage = move.amount;
      break;
    case 'set-shard': {
      const hero = heroOf(state, move.hero);
      if (move.isHeld && !hero.hasShard && state.shards.includes(hero.tile)) remove(state.shards, hero.tile);
      hero.hasShard = move.isHeld;
      break;
    }
    case 'set-power-up': {
      const hero = heroOf(state, move.hero);
      hero.powerUps = withCopies(hero.powerUps, move.powerUp, move.amount);
      break;
    }
    case 'put-monster':
      Object.assign(monsterOf(state, move.monster), { tile: move.tile, reached: 'nobody' });
      break;
    case 'set-monster-health': {
      const monster = monsterOf(state, move.monster);
      hurtMonster(siege, monster, monster.health - move.amount);
      break;
    }
    case 'add-monster':
      addMonster(siege, move.kind, move.tile);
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
      setPortal(siege, move.tile, move.isOpen);
      break;
    case 'set-temple':
      state.temples = withCopies(state.temples, move.tile, Number(move.isStanding));
  }
}

/** A hero who stands alone on the portal must be the one who sealed it, and so spends any shard. */
function setPortal(siege: Siege, tile: number, isOpen: boolean): void {
  const { state } = siege;
  const [sealer, another] = heroesOn(state, tile);
  if (isOpen) {
    remove(state.sealedPortals, tile);
    state.openPortals.push(tile);
  } else if (sealer && !another) completeSeal(siege, sealer);
  else sealPortal(siege, tile);
}
