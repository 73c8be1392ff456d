import { counted } from '../../core/words.ts';
import type { Board } from '../board/board.ts';
import { MONSTERS, POWER_UPS } from '../engine/content.ts';
import type { MonsterTag } from '../engine/events.ts';
import type { Correction } from '../engine/state.ts';
import { heroName, monsterName, tileName } from './names.ts';

/** "Grunt 3 at 1 Health". */
export function describeCorrection(board: Board, move: Correction, named: MonsterTag | undefined): string {
  const hero = 'hero' in move ? heroName(move.hero) : '';
  const monster = named ? monsterName(named) : '';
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
      return `${MONSTERS[move.kind].name} added at ${tile}${move.health === undefined ? '' : ` with ${move.health} Health`}`;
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
