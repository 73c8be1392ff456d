import { range } from '../../rules/core/lists.ts';
import { boxOf, MONSTER_KINDS } from '../../rules/hexfall/engine/content.ts';
import type { GameStep, Older } from './step.ts';

/** Format 1 entered each thing that a correction sets as a move of its own. */
function isChange({ type }: Older): boolean {
  return type !== 'set-mode' && /^(put|set|add|withdraw)-/.test(String(type));
}

function withOrigin(monster: Older): Older {
  const { id, kind } = monster;
  return { ...monster, origin: kind === 'boss' || kind === 'ancient' ? kind : `${kind} ${id} of format 1` };
}

/** Format 1 numbered every kind in one series. A number that a standee has is kept, and the rest take free ones. */
function numbered(monsters: readonly Older[], expansion: boolean): Older[] {
  return MONSTER_KINDS.reduce((all, kind) => {
    const standees = range(boxOf(expansion).monsters[kind]).map((index) => index + 1);
    const free = standees.filter((number) => !all.some((other) => other.kind === kind && other.id === number));
    const numberOf = ({ id }: Older): unknown => (standees.includes(id as number) ? id : free.shift());
    return all.map((monster) => (monster.kind === kind ? { ...monster, number: numberOf(monster) } : monster));
  }, monsters as Older[]);
}

export const HEXFALL: GameStep = {
  state: (state) => ({
    ...state,
    monsters: numbered((state.monsters as Older[]).map(withOrigin), (state.options as Older).expansion === true),
  }),
  move: (move) => (isChange(move) ? { type: 'correct', changes: [move] } : move),
  added: ['origin', 'number', 'entry'],
};
