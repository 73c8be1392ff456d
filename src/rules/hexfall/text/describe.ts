/** Events in words. */
import { isEqual } from '../../core/json.ts';
import { at, unique } from '../../core/lists.ts';
import { counted, listed, signed } from '../../core/words.ts';
import { type Board, boardOf } from '../board/board.ts';
import { MONSTERS, POWER_UPS } from '../engine/content.ts';
import type { Advance, Blow, Event, Spawn } from '../engine/events.ts';
import type { State } from '../engine/state.ts';
import { describeCorrection } from './corrections.ts';
import { heroName, monsterName, targetName, tileName } from './names.ts';

/** A line in its two parts, without the colon between them or the full stop. */
export type Account = readonly [headline: string, detail?: string];

const HEALERS = { seal: 'The seal', temple: 'The Temple', vitality: 'Vitality' };

const SPAWN_REASONS = {
  grunt: 'no portal is sealed',
  brute: 'a portal is sealed',
  boss: 'two portals are sealed',
  ancient: 'the Boss is dead',
};

const MOTIVES = {
  'nearest-hero': 'the nearest',
  'nearest-village': 'no hero is as near',
  'tie-with-village': 'heroes win a tie with a village',
};

export function describe(event: Event, { options }: State): string | undefined {
  const account = accountOf(event, boardOf(options.board));
  return account && `${account.join(': ')}.`;
}

export function accountOf(event: Event, board: Board): Account | undefined {
  const hero = 'hero' in event ? heroName(event.hero) : '';
  const monster = 'monster' in event && event.monster ? monsterName(event.monster) : '';
  const tile = 'tile' in event ? tileName(board, event.tile) : '';
  switch (event.type) {
    case 'round-began':
    case 'phase-began':
    case 'turn-began':
    case 'turn-ended':
    case 'acted':
    case 'rolled':
    case 'hero-wounded':
    case 'monster-wounded':
    case 'slain':
    case 'sealed':
    case 'monster-added':
    case 'mode-changed':
    case 'ended':
      return undefined;
    case 'spawned':
      return [spawning(event, board), SPAWN_REASONS[at(event.monsters, 0).kind]];
    case 'out-of-figures':
      return [`No figures are left for ${counted(event.count, MONSTERS[event.kind].name)}`];
    case 'advanced':
      return accountOfAdvances([event], board);
    case 'faced':
      return [`${hero} faces ${monster}`];
    case 'monster-attacked':
      return [
        event.damage > 0 ? `${monster} hits ${hero} for ${event.taken}` : `${monster} misses ${hero}`,
        sumOf(event),
      ];
    case 'village-damaged':
      return [`${monster} deals ${event.from - event.to} to ${tile}`, `${event.to} left`];
    case 'village-destroyed':
      return [`${monster} destroys ${tile}`];
    case 'temple-destroyed':
      return [`${tile} is overrun and destroyed`];
    case 'started':
      return [`${hero} starts in ${tile}`];
    case 'placed':
      return [`${hero} moves to ${tile}`];
    case 'struck':
      return event.left > 0 ? [`${monster} takes ${event.damage}`, `${event.left} left`] : [`${monster} is slain`];
    case 'walked':
      return [`${hero} moves to ${tileName(board, at(event.path, -1))}`];
    case 'hero-attacked': {
      const wound =
        event.damage > 0 ? `hits ${monster} for ${event.damage}, leaving ${event.left}` : `misses ${monster}`;
      return [`${hero} ${event.left === 0 ? `slays ${monster}` : wound}`, sumOf(event)];
    }
    case 'seal-succeeded':
      return accountOfSeal(`${hero} seals ${tile}`, event);
    case 'seal-failed':
      return accountOfSeal(`${hero} fails to seal and takes ${event.taken}`, event);
    case 'arcane-seal':
      return [`Mage seals ${tile} with a shard`, 'no roll is needed'];
    case 'last-stand':
      return [`The Mage’s Last Stand seals ${tile}`];
    case 'shard-spent':
      return [event.losesPowerUps ? 'The shard is spent, and its power-up with it' : 'The shard is spent'];
    case 'looted':
      return [`${hero} picks up a shard`];
    case 'powered-up': {
      const { name, text } = POWER_UPS[event.powerUp];
      return [`${hero} rolls ${event.face} and gains ${name}. ${text}`];
    }
    case 'shard-given':
      return [`${hero} takes the spare shard`];
    case 'shard-lost':
      return ['Nobody here can take the spare shard, so it leaves the game'];
    case 'inspired':
      return [`Bard inspires ${hero}`, '+2 Attack this round'];
    case 'rerolled':
      return [`${hero}’s Luck rerolls the ${event.face}`];
    case 'blocked':
      return [event.hero === 'warrior' ? `Shield Wall stopped ${event.amount}` : `${hero} dodged ${event.amount}`];
    case 'rage-changed':
      return [`${hero}’s Rage ${event.to > event.from ? 'rises' : 'falls'} to ${event.to}`];
    case 'healed':
      return [`${HEALERS[event.by]} heals ${hero} by ${event.to - event.from}, to ${event.to}`];
    case 'fell':
      return [`${hero} falls${event.dropsShard ? ' and drops a shard' : ''}`];
    case 'corrected':
      return ['Set by hand', describeCorrection(board, event.correction, event.monster)];
  }
}

/** Monsters that go the same way for the same reason can share a line. */
export function isSameAdvance(left: Advance, right: Advance): boolean {
  return isEqual({ ...left, monster: right.monster }, right);
}

export function accountOfAdvances(alike: readonly Advance[], board: Board): Account {
  const advance = at(alike, 0);
  const { path, target, distance, motive } = advance;
  const heading = `${alike.map(({ monster }) => monsterName(monster)).join(', ')} → ${targetName(board, advance)}`;
  if (motive === 'overseer') return [`${heading}, by the Overseer’s order`];
  const where = distance === 0 ? 'on its tile' : `${distance} away`;
  const route = at(path, -1) === target ? '' : `, via ${tileName(board, at(path, -1))}`;
  return [`${heading}, ${where}${route}`, MOTIVES[motive]];
}

function spawning({ monsters, fillsPortals }: Spawn, board: Board): string {
  const first = at(monsters, 0);
  const { name } = MONSTERS[first.kind];
  const sites = unique(monsters.map(({ tile }) => tileName(board, tile)));
  if (monsters.length === 1) return `${monsterName(first)} spawns at ${listed(sites)}`;
  return fillsPortals && sites.length > 1
    ? `Spawn ${counted(monsters.length / sites.length, name)} at each open portal`
    : `Spawn ${counted(monsters.length, name)} at ${listed(sites)}`;
}

function accountOfSeal(headline: string, { face, needed }: { face?: number; needed: number }): Account {
  return face ? [headline, `rolled ${face}, needed ${needed}`] : [headline];
}

function sumOf({ face, attack, defense }: Blow): string {
  return `${face ? `rolled ${face}` : 'whatever the die'}, ${signed(attack)} Attack against ${defense} Defense`;
}
