/** What can happen in The Siege of Hexfall. */
import type { GameEvent, Mode } from '../../core/contract.ts';
import type { RuleIdOf } from '../../core/rulebook.ts';
import type { TileId } from '../board/board.ts';
import type rulebook from '../text/rulebook.ts';
import type { HeroId, MonsterKind, PowerUp } from './content.ts';
import type { Action, Aim, Check, Correction, Ending, Monster, Phase } from './state.ts';

export type RuleId = RuleIdOf<typeof rulebook>;

type Fact<Type extends string, Fields = unknown> = GameEvent<RuleId> & { readonly type: Type } & Readonly<Fields>;

/** A slain monster's id is used again, so an event gives what names it too. */
export type MonsterTag = Pick<Monster, 'id' | 'kind' | 'number'>;

export function tagOf({ id, kind, number }: Monster): MonsterTag {
  return { id, kind, number };
}

/** One attack roll. `tile` is where it lands, and `damage` is before Shield Wall or Dodge. */
export interface Blow {
  hero: HeroId;
  monster: MonsterTag;
  tile: TileId;
  /** None, where every face would have done the same. */
  face?: number;
  attack: number;
  defense: number;
  damage: number;
}

/** Why a monster chose its target. */
export type Motive = 'nearest-hero' | 'nearest-village' | 'tie-with-village' | 'overseer';

export type Advance = Fact<
  'advanced',
  {
    monster: MonsterTag;
    /** With both its ends, so a single tile for a monster that stays. */
    path: readonly TileId[];
    aim: Aim;
    target: TileId;
    /** Those on the target. */
    heroes: readonly HeroId[];
    /** To the target, before the move. */
    distance: number;
    motive: Motive;
    reached: Aim;
  }
>;

/** `fillsPortals`: every open portal gets as many as the next. */
export type Spawn = Fact<'spawned', { monsters: readonly Monster[]; fillsPortals: boolean }>;

export type Healer = 'seal' | 'temple' | 'vitality';

/** Changes that are watched and have no line of their own. */
type Motion =
  /** Once-a-round abilities are ready again. */
  | Fact<'round-began', { round: number }>
  | Fact<'phase-began', { phase: Phase }>
  | Fact<'turn-began' | 'turn-ended', { hero: HeroId }>
  | Fact<'acted', { hero: HeroId; action: Action }>
  /** Every die as it falls. Luck may yet reroll it. */
  | Fact<'rolled', { check: Check; face: number }>
  | Fact<'hero-wounded', { hero: HeroId; tile: TileId; from: number; to: number }>
  | Fact<'monster-wounded', { monster: MonsterTag; tile: TileId; from: number; to: number }>
  | Fact<'slain', { monster: MonsterTag; tile: TileId }>
  | Fact<'sealed', { tile: TileId }>
  /** By a correction. */
  | Fact<'monster-added', { monster: Monster }>
  | Fact<'mode-changed', { mode: Mode }>
  | Fact<'ended', { ending: Ending }>;

/** What monsters do. A blow's wound follows it. */
type MonsterDeed =
  | Spawn
  | Fact<'out-of-figures', { kind: MonsterKind; count: number }>
  | Advance
  | Fact<'faced', { hero: HeroId; monster: MonsterTag }>
  | Fact<'monster-attacked', Blow & { taken: number }>
  | Fact<'village-damaged' | 'village-destroyed', { monster: MonsterTag; tile: TileId; from: number; to: number }>
  | Fact<'temple-destroyed', { tile: TileId }>;

/** What heroes do, and what befalls them. */
type HeroDeed =
  | Fact<'started' | 'placed', { hero: HeroId; tile: TileId }>
  | Fact<'walked', { hero: HeroId; path: readonly TileId[] }>
  /** `left` is the monster's Health afterwards. */
  | Fact<'hero-attacked', Blow & { left: number }>
  /** A wound that the table told of. */
  | Fact<'struck', { monster: MonsterTag; tile: TileId; damage: number; left: number }>
  | Fact<'seal-succeeded', { hero: HeroId; tile: TileId; face?: number; needed: number }>
  | Fact<'seal-failed', { hero: HeroId; tile: TileId; face?: number; needed: number; taken: number }>
  | Fact<'arcane-seal' | 'last-stand', { tile: TileId }>
  | Fact<'shard-spent', { hero: HeroId; losesPowerUps: boolean }>
  | Fact<'looted', { hero: HeroId; tile: TileId }>
  /** `held` is all that the hero then has. */
  | Fact<'powered-up', { hero: HeroId; face: number; powerUp: PowerUp; held: readonly PowerUp[] }>
  | Fact<'shard-given' | 'inspired', { hero: HeroId }>
  | Fact<'shard-lost'>
  | Fact<'rerolled', { hero: HeroId; face: number }>
  /** Shield Wall or Dodge. */
  | Fact<'blocked', { hero: HeroId; amount: number }>
  | Fact<'rage-changed', { hero: HeroId; from: number; to: number }>
  | Fact<'healed', { hero: HeroId; tile: TileId; by: Healer; from: number; to: number }>
  | Fact<'fell', { hero: HeroId; tile: TileId; dropsShard: boolean }>;

export type Event =
  | Motion
  | MonsterDeed
  | HeroDeed
  /** A monster that it adds or slays follows as an event of its own. `monster` is the one that it names. */
  | Fact<'corrected', { correction: Correction; monster?: MonsterTag }>;
