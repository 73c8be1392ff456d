import type { Input } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import { POWER_UP_IDS, POWER_UPS } from '../engine/content.ts';
import { monsterOf, turnOf, villageOn } from '../engine/figures.ts';
import type { Move, Order, Siege } from '../engine/state.ts';
import { changesOf, monsterNamedBy } from '../table/corrections.ts';
import { describeCorrection } from './corrections.ts';
import { heroName, monsterName, orderedTarget, tileName } from './names.ts';

const FIXED = {
  'monster-phase': 'Monster phase',
  keep: 'Keep the roll',
  reroll: 'Reroll',
  'no-roll': 'No die is needed',
} as const;
const DEEDS = {
  seal: 'seals',
  loot: 'loots',
  rest: 'rests',
  'end-turn': 'ends the turn',
  sealed: 'seals',
  'seal-failed': 'fails to seal',
  rested: 'rests',
} as const;

export function labelOf(siege: Siege, input: Input<Move>): string {
  if (typeof input !== 'object') return `Rolled ${input}`;
  const { state, board } = siege;
  const turn = turnOf(state);
  const actor = turn && heroName(turn.hero);
  switch (input.type) {
    case 'monster-phase':
    case 'keep':
    case 'reroll':
    case 'no-roll':
      return FIXED[input.type];
    case 'seal':
    case 'loot':
    case 'rest':
    case 'end-turn':
      return `${actor} ${DEEDS[input.type]}`;
    case 'walk':
      return `${actor} to ${tileName(board, input.tile)}`;
    case 'attack':
      return `${actor} attacks ${monsterName(monsterOf(state, input.monster))}`;
    case 'inspire':
      return `Inspire ${heroName(input.hero)}`;
    case 'start-at':
    case 'place':
      return `${heroName(input.hero)} to ${tileName(board, input.tile)}`;
    case 'take-turn':
      return `${heroName(input.hero)}’s turn`;
    case 'defend':
      return `Attack on ${heroName(input.hero)}`;
    case 'give-shard':
      return `Shard to ${heroName(input.hero)}`;
    case 'spawn-at':
      return `Spawn at ${tileName(board, input.tile)}`;
    case 'last-stand':
      return `Last Stand at ${tileName(board, input.tile)}`;
    case 'order':
      return `${monsterName(monsterOf(state, input.monster))} → ${orderedTarget(siege, input)}${routeOf(siege, input)}`;
    case 'set-mode':
      return input.mode === 'table' ? 'Move to the table' : 'Move to the screen';
    case 'sealed':
    case 'seal-failed':
    case 'rested':
      return `${heroName(input.hero)} ${DEEDS[input.type]}`;
    case 'looted':
      return `${heroName(input.hero)} loots ${POWER_UPS[at(POWER_UP_IDS, input.face - 1)].name}`;
    case 'wound':
      return `${monsterName(monsterOf(state, input.monster))} takes ${input.amount}`;
    case 'slay':
      return `${monsterName(monsterOf(state, input.monster))} slain`;
    case 'correct': {
      const changes = changesOf(input);
      const first = at(changes, 0);
      const more = changes.length > 1 ? ` and ${changes.length - 1} more` : '';
      return describeCorrection(board, first, monsterNamedBy(state, first)) + more;
    }
  }
}

/** Tells apart the orders that have one target. */
function routeOf({ state, board }: Siege, { to, aim, target }: Order): string {
  if (to !== target) return `, via ${tileName(board, to)}`;
  return aim === 'nobody' && villageOn(state, to) ? ', passing through' : '';
}
