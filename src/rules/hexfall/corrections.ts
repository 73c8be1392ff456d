/** At the table, what the players say is so. Its consequences still follow: a seal heals, and a fallen Mage makes the Last Stand. */
import { remove, repeat } from '../core/lists.ts';
import { counted } from '../core/words.ts';
import { MAX_RAGE, MONSTERS, POWER_UPS } from './content.ts';
import { findMonster, heroesOn, heroOf, isAlive, monsterOf, seatOf, statsOf, supplyOf } from './figures.ts';
import { defeat, hurtMonster, sealPortal } from './harm.ts';
import { heroName, monsterName, tileName } from './names.ts';
import { addMonster } from './spawning.ts';
import type { Correction, Move, Siege } from './state.ts';
import { completeSeal } from './turns.ts';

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
    if (!hero || (!isAlive(hero) && move.type !== 'setHealth')) return false;
  }
  switch (move.type) {
    case 'putHero':
    case 'setShard':
    case 'putMonster':
    case 'withdrawMonster':
      return true;
    case 'setHealth':
      return isUpTo(move.amount, content.heroes[move.hero].health);
    case 'setRage':
      return move.hero === 'barbarian' && isUpTo(move.amount, MAX_RAGE);
    case 'setPowerUp':
    case 'setShards':
      return isUpTo(move.amount, MOST_ENTERED);
    case 'setMonsterHealth':
      return isUpTo(move.amount, statsOf(siege, monsterOf(state, move.monster).kind).health);
    case 'addMonster':
      return supplyOf(state, move.kind) > 0;
    case 'setVillageHealth':
      return board.sites.village.includes(move.tile) && isUpTo(move.amount, content.villageHealth);
    case 'setPortal':
      return (move.isOpen ? state.sealedPortals : state.openPortals).includes(move.tile);
    case 'setTemple':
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
    case 'putHero':
    case 'putMonster':
      return `${hero}${monster} to ${tile}`;
    case 'setHealth':
    case 'setVillageHealth':
      return `${hero}${tile} at ${move.amount} Health`;
    case 'setMonsterHealth':
      return move.amount === 0 ? `${monster} slain` : `${monster} at ${move.amount} Health`;
    case 'setRage':
      return `${hero} at ${move.amount} Rage`;
    case 'setShard':
      return `${hero} holds ${move.isHeld ? 'a' : 'no'} shard`;
    case 'setPowerUp':
      return `${hero} has ${move.amount} × ${POWER_UPS[move.powerUp].name}`;
    case 'addMonster':
      return `${MONSTERS[move.kind].name} added at ${tile}`;
    case 'withdrawMonster':
      return `${monster} taken back`;
    case 'setShards':
      return `${counted(move.amount, 'shard')} at ${tile}`;
    case 'setPortal':
      return `${tile} ${move.isOpen ? 'open' : 'sealed'}`;
    case 'setTemple':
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
    case 'putHero':
      heroOf(state, move.hero).tile = move.tile;
      break;
    case 'setHealth': {
      const hero = heroOf(state, move.hero);
      const falls = isAlive(hero) && move.amount === 0;
      hero.health = move.amount;
      if (falls) defeat(siege, hero);
      break;
    }
    case 'setRage':
      heroOf(state, move.hero).rage = move.amount;
      break;
    case 'setShard': {
      const hero = heroOf(state, move.hero);
      if (move.isHeld && !hero.hasShard && state.shards.includes(hero.tile)) remove(state.shards, hero.tile);
      hero.hasShard = move.isHeld;
      break;
    }
    case 'setPowerUp': {
      const hero = heroOf(state, move.hero);
      hero.powerUps = withCopies(hero.powerUps, move.powerUp, move.amount);
      break;
    }
    case 'putMonster':
      Object.assign(monsterOf(state, move.monster), { tile: move.tile, reached: 'nobody' });
      break;
    case 'setMonsterHealth': {
      const monster = monsterOf(state, move.monster);
      hurtMonster(siege, monster, monster.health - move.amount);
      break;
    }
    case 'addMonster':
      addMonster(siege, move.kind, move.tile);
      break;
    case 'withdrawMonster': {
      const monster = monsterOf(state, move.monster);
      remove(state.monsters, monster);
      if (monster.kind === 'boss' || monster.kind === 'ancient') state[monster.kind] = 'waiting';
      break;
    }
    case 'setVillageHealth':
      for (const village of state.villages) if (village.tile === move.tile) village.health = move.amount;
      break;
    case 'setShards':
      state.shards = withCopies(state.shards, move.tile, move.amount);
      break;
    case 'setPortal':
      setPortal(siege, move.tile, move.isOpen);
      break;
    case 'setTemple':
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
