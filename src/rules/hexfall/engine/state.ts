import type { AnyMove, Emit, EntryId, Mode } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import { type Board, type BoardCode, boardOf, type TileId } from '../board/board.ts';
import type { Content, Difficulty, HeroId, MonsterKind, PowerUp } from './content.ts';
import type { Event } from './events.ts';

export interface Options {
  mode: Mode;
  board: BoardCode;
  difficulty: Difficulty;
  expansion: boolean;
  /** One more seat, after the heroes', runs the monsters. */
  overseer: boolean;
  /** House rule: the Overseer cannot attack a village with a hero in it. */
  heroesShieldVillages: boolean;
  /** House rule: a hero has one power-up, and loses it with the shard. */
  powerUpsNeedShards: boolean;
  /** By seat. An empty or missing name is the hero's own. */
  names: string[];
}

export interface Hero {
  readonly id: HeroId;
  /** A fallen hero keeps the tile where they fell. */
  tile: TileId;
  health: number;
  hasShard: boolean;
  powerUps: PowerUp[];
  rage: number;
  /** The rest is forgotten at the end of each round. */
  hasPlayed: boolean;
  /** Shield Wall, Dodge or Inspire. */
  hasUsedAbility: boolean;
  isInspired: boolean;
  rerolls: number;
}

/** The lowest that was free, among monsters of every kind, when it spawned. Moves name a monster by it. */
export type MonsterId = number;

/** Where a mend has taken away one of a correction's monsters. The rest of the correction stands. */
export const NO_MONSTER: MonsterId = 0;

export type Aim = 'heroes' | 'village' | 'nobody';

export interface Monster {
  readonly id: MonsterId;
  /** On its standee: the lowest that no other of its kind has, so never more than the box holds. */
  readonly number: number;
  /** When and where it came, or by which entry. A mend can change a monster's id and number, but never this. */
  readonly origin: string;
  readonly kind: MonsterKind;
  tile: TileId;
  health: number;
  /** The target that it reached this round. */
  reached: Aim;
}

export interface Village {
  readonly tile: TileId;
  health: number;
}

/** What a die is rolled for. A hero's belongs to the `entry` of their action. */
export type Check =
  | { readonly for: 'attack'; readonly hero: HeroId; readonly monster: MonsterId; readonly entry?: EntryId }
  | { readonly for: 'seal' | 'loot'; readonly hero: HeroId; readonly entry?: EntryId }
  | { readonly for: 'defence'; readonly monster: MonsterId; readonly heroes: HeroId[] };

export interface Turn {
  readonly step: 'turn';
  readonly hero: HeroId;
  moved: number;
  acted: number;
}

export interface Arrival {
  readonly step: 'arrive';
  readonly kind: MonsterKind;
  /** A site is listed once for each monster that it could take. */
  sites: TileId[];
  count: number;
}

/** Unfinished work. */
export type Step =
  | { readonly step: 'muster' | 'party' | 'spawn' | 'advance' | 'assault' | 'last-stand' }
  | Arrival
  | { readonly step: 'order' | 'attack'; readonly monster: MonsterId }
  | Turn
  | { readonly step: 'spare-shard'; readonly hero: HeroId }
  | { readonly step: 'roll'; readonly check: Check; readonly isReroll: boolean }
  | { readonly step: 'luck'; readonly check: Check; readonly face: number; heroes: HeroId[] };

export type Phase = 'muster' | 'monster' | 'hero';

export type Ending = 'saved' | 'villages lost' | 'heroes lost';

export type Fate = 'waiting' | 'here' | 'slain';

export interface State {
  options: Options;
  round: number;
  heroes: Hero[];
  monsters: Monster[];
  villages: Village[];
  openPortals: TileId[];
  /** In the order that they were sealed. */
  sealedPortals: TileId[];
  /** Those still standing. */
  temples: TileId[];
  /** A tile is listed once for each shard lying on it. */
  shards: TileId[];
  boss: Fate;
  /** Where the Boss fell. */
  bossGrave: TileId;
  ancient: Fate;
  /** The last is done first. */
  steps: Step[];
}

/** Sends a monster to a tile, on its way to a target. */
export interface Order {
  readonly type: 'order';
  readonly monster: MonsterId;
  readonly to: TileId;
  readonly aim: Aim;
  readonly target: TileId;
}

export type Action =
  { readonly type: 'attack'; readonly monster: MonsterId } | { readonly type: 'seal' | 'loot' | 'rest' };

export type HeroMove =
  | Action
  | { readonly type: 'walk'; readonly tile: TileId }
  | { readonly type: 'inspire'; readonly hero: HeroId }
  | { readonly type: 'end-turn' };

/** What came of a turn that was played on the table, with nobody counting its steps or actions. */
export type Deed =
  | { readonly type: 'place' | 'sealed' | 'seal-failed' | 'rested'; readonly hero: HeroId; readonly tile: TileId }
  | { readonly type: 'looted'; readonly hero: HeroId; readonly tile: TileId; readonly face: number }
  | { readonly type: 'wound'; readonly monster: MonsterId; readonly amount: number }
  | { readonly type: 'slay'; readonly monster: MonsterId };

/** One thing that the table says is so. */
export type Correction =
  | { readonly type: 'put-hero'; readonly hero: HeroId; readonly tile: TileId }
  | { readonly type: 'set-health' | 'set-rage'; readonly hero: HeroId; readonly amount: number }
  | { readonly type: 'set-shard'; readonly hero: HeroId; readonly isHeld: boolean }
  | { readonly type: 'set-power-up'; readonly hero: HeroId; readonly powerUp: PowerUp; readonly amount: number }
  | { readonly type: 'put-monster'; readonly monster: MonsterId; readonly tile: TileId }
  | { readonly type: 'set-monster-health'; readonly monster: MonsterId; readonly amount: number }
  | { readonly type: 'add-monster'; readonly kind: MonsterKind; readonly tile: TileId; readonly health?: number }
  | { readonly type: 'withdraw-monster'; readonly monster: MonsterId }
  | { readonly type: 'set-village-health' | 'set-shards'; readonly tile: TileId; readonly amount: number }
  | { readonly type: 'set-portal'; readonly tile: TileId; readonly isOpen: boolean }
  | { readonly type: 'set-temple'; readonly tile: TileId; readonly isStanding: boolean };

export interface Correcting {
  readonly type: 'correct';
  readonly changes: readonly Correction[];
}

export type Move = AnyMove &
  (
    | HeroMove
    | Order
    | Deed
    | Correcting
    | { readonly type: 'start-at'; readonly hero: HeroId; readonly tile: TileId }
    | { readonly type: 'monster-phase' }
    | { readonly type: 'keep' | 'reroll' | 'no-roll' }
    | { readonly type: 'take-turn'; readonly hero: HeroId }
    | { readonly type: 'defend' | 'give-shard'; readonly hero: HeroId }
    | { readonly type: 'spawn-at' | 'last-stand'; readonly tile: TileId }
    | { readonly type: 'set-mode'; readonly mode: Mode }
  );

/** A state with all that the rules need beside it. */
export interface Siege {
  readonly state: State;
  readonly content: Content;
  readonly board: Board;
  readonly emit?: Emit<Event>;
}

export function siegeOf(state: State, content: Content, emit?: Emit<Event>): Siege {
  return { state, content, board: boardOf(state.options.board), emit };
}

/** The entry of a move that brings something into being: a die to roll, or a monster. A playout has none. */
export function entryOf({ about }: AnyMove): EntryId | undefined {
  return about?.entry as EntryId | undefined;
}

/** Puts steps first in line, to be done in the order given. */
export function schedule(state: State, ...steps: Step[]): void {
  for (let index = steps.length - 1; index >= 0; index--) state.steps.push(at(steps, index));
}

export function askForRoll(state: State, check: Check): void {
  state.steps.push({ step: 'roll', check, isReroll: false });
}
