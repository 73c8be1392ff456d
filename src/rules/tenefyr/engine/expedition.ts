/** The rules of trips, fights and the track that need no cards. The table helper and the digital game both call them. */
import type { Over, Seat, Sentence, Side } from '../../core/contract.ts';
import { range } from '../../core/lists.ts';
import type { RuleIdOf } from '../../core/rulebook.ts';
import { counted } from '../../core/words.ts';
import { DUNGEON_LEVELS } from '../cards/cards.ts';
import type rulebook from '../text/rulebook.ts';

export type RuleId = RuleIdOf<typeof rulebook>;
export type Event = Sentence<RuleId>;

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

export function exitEvent(exit: Exit, steps: number): Event {
  const deed = { retreat: 'The party retreats', cleared: 'The party leaves', beaten: 'The party is driven out' }[exit];
  const rule = ({ retreat: 'retreat', cleared: 'clearing', beaten: 'lost-fight' } as const)[exit];
  return { text: `${deed}: the token moves ${EXIT_COST[exit]} and is ${stepsInWords(steps)}.`, rule };
}

export function summonsEvent(steps: number): Event {
  return steps === 0
    ? { text: 'The token is on the skull, so the boss must be fought now.', rule: 'skull' }
    : { text: 'Every dungeon is cleared, so the boss must be fought now.', rule: 'early-boss' };
}

export function defeatEvent(site: number): Event {
  return site === BOSS
    ? { text: 'One lost stage loses the game.', rule: 'boss-fight' }
    : { text: 'With sudden death, one lost fight loses the game.', rule: 'sudden-death' };
}

export function entryEvent(site: number, boss: string): Event {
  return site === BOSS
    ? { text: `The party faces the ${boss}. There is no way back.`, rule: 'boss-fight' }
    : { text: `The party enters dungeon ${dungeonName(site)}.`, rule: 'choosing' };
}

export function shortfallEvent(short: number): Event {
  return { text: `Every hero has had a turn, and the party is ${short} short.`, rule: 'one-turn-each' };
}

export const GOING_ON: Event = { text: 'The party goes on without reshuffling.', rule: 'going-on' };
