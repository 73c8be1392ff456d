/** The hero phase. */
import { remove } from '../../core/lists.ts';
import { pathBetween, type TileId } from '../board/board.ts';
import type { HeroId } from './content.ts';
import {
  actionsLeft,
  copiesOf,
  heroesOn,
  heroOf,
  isAlive,
  isWaiting,
  rangeOf,
  sealsOn,
  stepsLeft,
  turnOf,
} from './figures.ts';
import { changeRage, heal, sealPortal } from './harm.ts';
import {
  type Action,
  askForRoll,
  entryOf,
  type Hero,
  type HeroMove,
  type Siege,
  type State,
  schedule,
  type Turn,
} from './state.ts';

export const TEMPLE_HEALS = 3;
const VITALITY_HEALS = 3;

/** What a hero could do from a tile. */
export function actionsAt({ state, board, content }: Siege, hero: Hero, tile: TileId): Action[] {
  const actions: Action[] = [];
  if (state.openPortals.includes(tile)) actions.push({ type: 'seal' });
  if (state.shards.includes(tile)) actions.push({ type: 'loot' });
  if (state.temples.includes(tile) && hero.health < content.heroes[hero.id].health) actions.push({ type: 'rest' });
  for (const monster of state.monsters) {
    if (board.distance(tile, monster.tile) <= rangeOf(hero)) actions.push({ type: 'attack', monster: monster.id });
  }
  return actions;
}

/** The Bard may inspire on their own turn, or on the turn of the hero who gains by it. */
function inspirable(state: State, hero: Hero): Hero[] {
  if (!state.options.expansion) return [];
  const bard = heroOf(state, 'bard');
  if (!isAlive(bard) || bard.hasUsedAbility || bard.tile !== hero.tile) return [];
  return hero === bard ? heroesOn(state, bard.tile).filter((mate) => mate !== bard && isWaiting(mate)) : [hero];
}

export function canWalk(state: State, turn: Turn): boolean {
  const hero = heroOf(state, turn.hero);
  return isAlive(hero) && stepsLeft(hero, turn) > 0;
}

/** Empty once the turn is spent. */
export function turnMoves(siege: Siege, turn: Turn): HeroMove[] {
  const { state, board } = siege;
  const hero = heroOf(state, turn.hero);
  if (!isAlive(hero)) return [];
  const canAct = actionsLeft(hero, turn) > 0;
  const moves: HeroMove[] = canAct ? actionsAt(siege, hero, hero.tile) : [];
  if (canAct || hero.id === 'bard')
    for (const { id } of inspirable(state, hero)) moves.push({ type: 'inspire', hero: id });
  const steps = stepsLeft(hero, turn);
  for (let tile = 0; steps > 0 && tile < board.tiles.length; tile++) {
    if (tile !== hero.tile && board.distance(hero.tile, tile) <= steps) moves.push({ type: 'walk', tile });
  }
  if (moves.length > 0) moves.push({ type: 'end-turn' });
  return moves;
}

export function playTurn(siege: Siege, turn: Turn, move: HeroMove): void {
  const { state, board, emit } = siege;
  const hero = heroOf(state, turn.hero);
  switch (move.type) {
    case 'walk':
      turn.moved += board.distance(hero.tile, move.tile);
      emit?.({ type: 'walked', hero: hero.id, path: pathBetween(board, hero.tile, move.tile), rule: 'hero-movement' });
      hero.tile = move.tile;
      break;
    case 'inspire':
      heroOf(state, 'bard').hasUsedAbility = true;
      heroOf(state, move.hero).isInspired = true;
      emit?.({ type: 'inspired', hero: move.hero, rule: 'inspire' });
      break;
    case 'end-turn':
      state.steps.pop();
      endTurn(siege, hero);
      break;
    default:
      turn.acted++;
      emit?.({ type: 'acted', hero: hero.id, action: move, rule: 'actions' });
      act(siege, hero, move);
  }
}

function act(siege: Siege, hero: Hero, action: Action): void {
  const { state, emit } = siege;
  const entry = entryOf(action);
  if (action.type === 'attack') askForRoll(state, { for: 'attack', hero: hero.id, monster: action.monster, entry });
  else if (action.type === 'rest') heal(siege, hero, TEMPLE_HEALS, 'temple');
  else if (action.type === 'loot') {
    takeShard(siege, hero, hero.tile);
    askForRoll(state, { for: 'loot', hero: hero.id, entry });
  } else if (sealsOn(siege, hero) > 1) askForRoll(state, { for: 'seal', hero: hero.id, entry });
  else {
    emit?.({ type: 'arcane-seal', tile: hero.tile, rule: 'arcane-seal' });
    completeSeal(siege, hero, hero.tile);
  }
}

export function takeShard({ state, emit }: Siege, hero: Hero, tile: TileId): void {
  remove(state.shards, tile);
  emit?.({ type: 'looted', hero: hero.id, tile, rule: 'looting' });
  if (hero.hasShard) schedule(state, { step: 'spare-shard', hero: hero.id });
  hero.hasShard = true;
}

export function completeSeal(siege: Siege, hero: Hero, tile: TileId): void {
  if (hero.hasShard) {
    const losesPowerUps = siege.state.options.powerUpsNeedShards;
    hero.hasShard = false;
    if (losesPowerUps) hero.powerUps = [];
    siege.emit?.({
      type: 'shard-spent',
      hero: hero.id,
      losesPowerUps,
      rule: losesPowerUps ? 'power-ups-need-shards' : 'shard-use',
    });
  }
  sealPortal(siege, tile);
}

export function endTurn(siege: Siege, hero: Hero): void {
  hero.hasPlayed = true;
  siege.emit?.({ type: 'turn-ended', hero: hero.id, rule: 'turn-order' });
  if (hero.rage > 0) changeRage(siege, hero, -1);
}

/** A hero who has neither moved nor acted gives way and keeps their turn. */
export function takeTurn(siege: Siege, hero: HeroId): void {
  const { state } = siege;
  const turn = turnOf(state);
  if (turn && turn.moved + turn.acted > 0) endTurn(siege, heroOf(state, turn.hero));
  beginTurn(state, hero);
  siege.emit?.({ type: 'turn-began', hero, rule: 'turn-order' });
}

export function beginTurn(state: State, hero: HeroId): void {
  state.steps = [{ step: 'party' }, { step: 'turn', hero, moved: 0, acted: 0 }];
}

/** Heroes who have not played have an idle turn, so Rage falls even when the table skips the phase. */
export function endRound(siege: Siege): void {
  const { state, emit } = siege;
  for (const hero of state.heroes) {
    if (isWaiting(hero)) endTurn(siege, hero);
    heal(siege, hero, VITALITY_HEALS * copiesOf(hero, 'vitality'), 'vitality');
  }
  beginRound(state, state.round + 1);
  emit?.({ type: 'round-began', round: state.round, rule: 'end-of-round' });
}

export function beginRound(state: State, round: number): void {
  state.round = round;
  for (const hero of state.heroes) {
    hero.hasPlayed = false;
    hero.hasUsedAbility = false;
    hero.isInspired = false;
    hero.rerolls = 0;
  }
}
