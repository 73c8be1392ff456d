/** The unrefereed hero phase. The table plays the turns and tells what came of them, and the rules do what follows. */
import { isEqual } from '../../core/json.ts';
import { at } from '../../core/lists.ts';
import type { TileId } from '../board/board.ts';
import { tagOf } from '../engine/events.ts';
import { findMonster, heroOf, isAlive, monsterOf, sealsOn, seatOf } from '../engine/figures.ts';
import { heal, hurtMonster } from '../engine/harm.ts';
import { FACES } from '../engine/odds.ts';
import { failAtSeal, gainPowerUp, succeedAtSeal } from '../engine/rolls.ts';
import type { Deed, Hero, Move, Siege } from '../engine/state.ts';
import { TEMPLE_HEALS, takeShard } from '../engine/turns.ts';

const MOST_WOUNDS = 99;

/** What a hero may have done on a tile, other than fight. */
function deedsAt(siege: Siege, hero: Hero, tile: TileId): Deed[] {
  const { state } = siege;
  const doer = { hero: hero.id, tile };
  const deeds: Deed[] = [];
  if (state.openPortals.includes(tile)) {
    deeds.push({ type: 'sealed', ...doer });
    if (sealsOn(siege, hero) > 1) deeds.push({ type: 'seal-failed', ...doer });
  }
  if (state.temples.includes(tile)) deeds.push({ type: 'rested', ...doer });
  if (state.shards.includes(tile)) deeds.push(...FACES.map((face): Deed => ({ type: 'looted', ...doer, face })));
  return deeds;
}

export function deedsAtHand(siege: Siege): Deed[] {
  return siege.state.heroes.filter(isAlive).flatMap((hero) => deedsAt(siege, hero, hero.tile));
}

/** A hero may have stepped in and out again, so a deed is taken on any tile, and a wound on any monster. */
export function isDeed(siege: Siege, move: Move): boolean {
  const { state, board } = siege;
  if (move.type === 'slay' || move.type === 'wound') {
    const amount = move.type === 'wound' ? move.amount : 1;
    return Number.isInteger(amount) && amount > 0 && amount <= MOST_WOUNDS && !!findMonster(state, move.monster);
  }
  if (!('hero' in move && 'tile' in move)) return false;
  const hero = state.heroes[seatOf(move.hero)];
  if (!hero || !isAlive(hero) || !board.tiles[move.tile]) return false;
  const isSame = (deed: Deed): boolean => isEqual({ ...deed, about: move.about }, move);
  return move.type === 'place' || deedsAt(siege, hero, move.tile).some(isSame);
}

export function tell(siege: Siege, deed: Deed): void {
  const { state, emit } = siege;
  if ('monster' in deed) {
    const monster = monsterOf(state, deed.monster);
    const damage = deed.type === 'wound' ? deed.amount : monster.health;
    const left = Math.max(0, monster.health - damage);
    emit?.({ type: 'struck', monster: tagOf(monster), tile: monster.tile, damage, left, rule: 'wounds' });
    hurtMonster(siege, monster, damage);
    return;
  }
  const hero = heroOf(state, deed.hero);
  switch (deed.type) {
    case 'place':
      hero.tile = deed.tile;
      emit?.({ type: 'placed', hero: hero.id, tile: deed.tile, rule: 'unrefereed' });
      break;
    case 'sealed':
      succeedAtSeal(siege, hero, deed.tile);
      break;
    case 'seal-failed':
      failAtSeal(siege, hero, deed.tile);
      break;
    case 'rested':
      heal(siege, hero, TEMPLE_HEALS, 'temple');
      break;
    case 'looted':
      takeShard(siege, hero, deed.tile);
      gainPowerUp(siege, hero, deed.face);
  }
}

/** What a slip of the finger may have made of a deed: another monster, hero, tile or outcome. */
export function otherDeeds(siege: Siege, move: Move): Move[] | undefined {
  const { state, board } = siege;
  if (!isDeed(siege, move)) return undefined;
  const { about: _, ...deed } = move as Deed & Move;
  if ('monster' in deed) {
    const { monster } = deed;
    const otherwise: Deed = deed.type === 'slay' ? { type: 'wound', monster, amount: 1 } : { type: 'slay', monster };
    return [otherwise, ...state.monsters.map(({ id }) => ({ ...deed, monster: id }))];
  }
  const instead =
    deed.type === 'place'
      ? at(board.neighbours, deed.tile).map((tile) => ({ ...deed, tile }))
      : deedsAt(siege, heroOf(state, deed.hero), deed.tile);
  return [...instead, ...state.heroes.map(({ id }) => ({ ...deed, hero: id }))];
}
