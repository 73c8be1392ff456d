/** The rules of trips, fights and the track that need no cards. The table helper and the digital game both call them. */
import type { Obstacle, Over, Seat, Side } from '../../core/contract.ts';
import { range } from '../../core/lists.ts';
import type { RuleIdOf } from '../../core/rulebook.ts';
import { counted } from '../../core/words.ts';
import { DUNGEON_LEVELS } from '../cards/cards.ts';
import type rulebook from '../text/rulebook.ts';

export type RuleId = RuleIdOf<typeof rulebook>;

export const DUNGEONS_PER_LEVEL = 2;
export const DUNGEONS = DUNGEON_LEVELS * DUNGEONS_PER_LEVEL;
/** The boss is fought as one more dungeon, so it is the site after the last. */
export const BOSS = DUNGEONS;
/** The enemies in a dungeon, and the stages of a boss. */
export const ENEMIES = 4;
export const HAND_SIZE = 3;
export const MAX_STEPS = 30;

export const WON: Over = { kind: 'over', scores: [1] };
export const LOST: Over = { kind: 'over', scores: [0] };

/** How a trip to a dungeon ends. */
export type Exit = 'retreat' | 'cleared' | 'beaten';

export const EXIT_COST: Readonly<Record<Exit, number>> = { retreat: 1, cleared: 1, beaten: 2 };

/** The boss counts as the level above the deepest. */
export function levelOf(site: number): number {
  return Math.floor(site / DUNGEONS_PER_LEVEL) + 1;
}

/** "3A" and "3B". */
export function dungeonName(site: number): string {
  return `${levelOf(site)}${'AB'.charAt(site % DUNGEONS_PER_LEVEL)}`;
}

/** An overshoot stops on the skull. */
export function stepsAfter(steps: number, exit: Exit): number {
  return Math.max(0, steps - EXIT_COST[exit]);
}

export function mustFaceBoss(steps: number, hasOpenDungeon: boolean): boolean {
  return steps === 0 || !hasOpenDungeon;
}

export function lossEndsGame(site: number, suddenDeath: boolean): boolean {
  return site === BOSS || suddenDeath;
}

export function seatAfter(first: Seat, turns: number, heroes: number): Seat {
  return (first + turns) % heroes;
}

/** Checked at the end of each turn. Equal is enough, and each hero has one turn. */
export function verdict(total: number, strength: number, turns: number, heroes: number): 'won' | 'lost' | 'open' {
  if (total >= strength) return 'won';
  return turns >= heroes ? 'lost' : 'open';
}

export function theParty(heroes: number): Side[] {
  return [{ name: 'The party', seats: range(heroes) }];
}

export function stepsInWords(steps: number): string {
  return steps === 0 ? 'on the skull' : `${counted(steps, 'step')} from the skull`;
}

export function closedDungeon(site: number): Obstacle<RuleId> | undefined {
  return site === BOSS
    ? undefined
    : { text: `Dungeon ${dungeonName(site)} is cleared, so it is closed.`, rule: 'clearing' };
}
