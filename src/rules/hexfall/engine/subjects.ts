/** What each move is about, so that after a mend it reaches the same round, hero, tile and monster, or none. */
import type { EntryId, Subject } from '../../core/contract.ts';
import { findMonster, heroOf, monsterFrom, monsterOf, phaseOf, turnOf } from './figures.ts';
import { type Move, NO_MONSTER, type Phase, type State } from './state.ts';

const PHASES: readonly Phase[] = ['muster', 'monster', 'hero'];

/** These need no subject: each answers a prompt that has a purpose. */
const ANSWERS: readonly Move['type'][] = [
  'keep',
  'reroll',
  'no-roll',
  'defend',
  'give-shard',
  'spawn-at',
  'last-stand',
];

const ACTIONS: readonly Move['type'][] = ['attack', 'seal', 'loot', 'rest'];
const IN_A_TURN: readonly Move['type'][] = [...ACTIONS, 'walk', 'inspire', 'end-turn'];

/** Counts the phases of a game. */
function timeOf(state: State): number {
  return state.round * PHASES.length + PHASES.indexOf(phaseOf(state));
}

/** The hero whose turn a move belongs to, and the portal, shard or Temple that they act on. */
function actorOf(state: State, { type }: Move): Subject {
  const turn = turnOf(state);
  if (!turn || !IN_A_TURN.includes(type)) return {};
  const isOnTile = ACTIONS.includes(type) && type !== 'attack';
  return { hero: turn.hero, ...(isOnTile && { tile: heroOf(state, turn.hero).tile }) };
}

export function subjectOf(state: State, move: Move, entry: EntryId): Subject | undefined {
  if (ANSWERS.includes(move.type)) return undefined;
  const about: Record<string, Subject[string]> = { time: timeOf(state), ...actorOf(state, move) };
  if ('monster' in move) about.monster = monsterOf(state, move.monster).origin;
  if (move.type === 'correct' || ACTIONS.includes(move.type)) about.entry = entry;
  if (move.type === 'correct') {
    move.changes.forEach((change, index) => {
      if ('monster' in change) about[index] = findMonster(state, change.monster)?.origin ?? '';
    });
  }
  return about;
}

export function findSubject(state: State, move: Move, about: Subject): Move | 'ahead' | 'gone' {
  if (timeOf(state) < Number(about.time)) return 'ahead';
  const numberOf = (key: string | number): number => monsterFrom(state, about[key])?.id ?? NO_MONSTER;
  // A phase may now end sooner than it did, and what was set in the middle of it is still so.
  if (move.type === 'set-mode') return move;
  if (move.type === 'correct') {
    const changes = move.changes.map((change, index) =>
      'monster' in change ? { ...change, monster: numberOf(index) } : change,
    );
    return { ...move, changes };
  }
  const { hero, tile } = actorOf(state, move);
  if (timeOf(state) > Number(about.time) || hero !== about.hero || tile !== about.tile) return 'gone';
  if (!('monster' in move)) return move;
  return numberOf('monster') === NO_MONSTER ? 'gone' : { ...move, monster: numberOf('monster') };
}
