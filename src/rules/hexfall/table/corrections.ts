/** At the table, what the players say is so. Its consequences still follow: a seal heals, and a fallen Mage makes the Last Stand. */
import { remove, repeat } from '../../core/lists.ts';
import type { TileId } from '../board/board.ts';
import { MAX_RAGE, MONSTER_KINDS } from '../engine/content.ts';
import { type MonsterTag, tagOf } from '../engine/events.ts';
import { findMonster, heroesOn, heroOf, isAlive, monsterOf, seatOf, statsOf, supplyOf } from '../engine/figures.ts';
import { defeat, sealPortal, slay } from '../engine/harm.ts';
import { addMonster } from '../engine/spawning.ts';
import type { Correction, Move, Siege, State } from '../engine/state.ts';
import { completeSeal } from '../engine/turns.ts';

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
      return tally.hero === 'barbarian' && isAlive(heroOf(state, tally.hero)) ? MAX_RAGE : undefined;
    case 'set-power-up':
      return isAlive(heroOf(state, tally.hero)) ? MOST_ENTERED : undefined;
    case 'set-shards':
      return MOST_ENTERED;
    case 'set-monster-health':
      return statsOf(siege, monsterOf(state, tally.monster).kind).health;
    case 'set-village-health':
      return board.sites.village.includes(tally.tile) ? content.villageHealth : undefined;
  }
}

/** Whether a move is a correction that names things in this game, within their limits. */
export function isCorrection(siege: Siege, move: Move): move is Correction {
  const { state, board } = siege;
  if ('tile' in move && !board.tiles[move.tile]) return false;
  if ('monster' in move && !findMonster(state, move.monster)) return false;
  if ('hero' in move && !state.heroes[seatOf(move.hero)]) return false;
  if ('amount' in move)
    return Number.isInteger(move.amount) && move.amount >= 0 && move.amount <= (limitOf(siege, move) ?? -1);
  switch (move.type) {
    case 'put-hero':
    case 'set-shard':
      return isAlive(heroOf(state, move.hero));
    case 'put-monster':
    case 'withdraw-monster':
      return true;
    case 'add-monster':
      return supplyOf(state, move.kind) > 0;
    case 'set-portal':
      return (move.isOpen ? state.sealedPortals : state.openPortals).includes(move.tile);
    case 'set-temple':
      return board.sites.temple.includes(move.tile) && state.temples.includes(move.tile) !== move.isStanding;
    default:
      return false;
  }
}

/** The corrections that are one button each: a monster to add on any tile, and a boss to take back. */
export function monsterCorrections({ state, board }: Siege): Correction[] {
  const kinds = MONSTER_KINDS.filter((kind) => supplyOf(state, kind) > 0);
  const bosses = state.monsters.filter(({ kind }) => kind === 'boss' || kind === 'ancient');
  return [
    ...board.tiles.flatMap((_, tile) => kinds.map((kind): Correction => ({ type: 'add-monster', kind, tile }))),
    ...bosses.map(({ id }): Correction => ({ type: 'withdraw-monster', monster: id })),
  ];
}

export function monsterNamedBy(state: State, move: Correction): MonsterTag | undefined {
  return 'monster' in move ? tagOf(monsterOf(state, move.monster)) : undefined;
}

function withCopies<Item>(items: readonly Item[], item: Item, copies: number): Item[] {
  return [...items.filter((other) => other !== item), ...repeat(item, copies)];
}

export function correct(siege: Siege, move: Correction): void {
  const { state, emit } = siege;
  emit?.({ type: 'corrected', correction: move, monster: monsterNamedBy(state, move), rule: 'corrections' });
  const falls = move.type === 'set-health' && move.amount === 0 && isAlive(heroOf(state, move.hero));
  enter(state, move);
  if (falls) defeat(siege, heroOf(state, move.hero));
  else if (move.type === 'set-monster-health' && move.amount === 0) slay(siege, monsterOf(state, move.monster));
  else if (move.type === 'set-portal' && !move.isOpen) sealByHand(siege, move.tile);
  else if (move.type === 'add-monster') {
    const monster = addMonster(siege, move.kind, move.tile);
    emit?.({ type: 'monster-added', monster: { ...monster }, rule: 'corrections' });
  }
}

/** The part of a correction that sets off no rule. A seal and a new monster have events of their own. */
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
      if (!move.isOpen) break;
      remove(state.sealedPortals, move.tile);
      state.openPortals.push(move.tile);
      break;
    case 'set-temple':
      state.temples = withCopies(state.temples, move.tile, Number(move.isStanding));
  }
}

/** A hero who stands alone on the portal must be the one who sealed it, and so spends any shard. */
function sealByHand(siege: Siege, tile: TileId): void {
  const [sealer, another] = heroesOn(siege.state, tile);
  if (sealer && !another) completeSeal(siege, sealer);
  else sealPortal(siege, tile);
}
