/** A tiny game for testing the core: pick a lane (a tie), then roll for it, until the total reaches the goal. */
export function createPig({ bonus = 0 } = {}) {
  return {
    setup: ({ goal }) => ({ goal, total: 0, turn: 0, step: 'act', lane: '' }),
    next({ goal, total, turn, step, lane }) {
      if (total >= goal) return { kind: 'over', scores: [1] };
      if (step === 'roll')
        return { kind: 'roll', sides: 6, purpose: `${turn}/${lane === 'detour' ? 'detour' : 'road'}` };
      if (step === 'act') return { kind: 'choice', seat: turn % 2, moves: [{ type: 'go' }, { type: 'rest' }] };
      const moves = ['left', 'right', 'detour'].map((to) => ({ type: 'lane', to }));
      return { kind: 'choice', seat: turn % 2, moves, suggested: moves[0], sharedWith: [0, 1] };
    },
    apply(state, input, emit) {
      if (typeof input === 'number' && state.lane === 'detour') state.lane = 'left';
      else if (typeof input === 'number') {
        Object.assign(state, { total: state.total + input + bonus, turn: state.turn + 1, step: 'act' });
        emit?.({ type: 'rolled', face: input, rule: 'roll' });
      } else if (input.type === 'go') state.step = 'lane';
      else if (input.type === 'lane') Object.assign(state, { step: 'roll', lane: input.to });
      else if (input.type === 'add') state.total += input.amount;
      else if (input.type === 'crash') {
        state.total = -1;
        throw new Error('A fault in the rules');
      } else state.turn++;
    },
    accepts: (state, move) => move.type === 'crash' || (move.type === 'add' && state.total + move.amount >= 0),
    describe: ({ face }) => `Rolled ${face}`,
    label: (_, input) => input.type ?? `roll ${input}`,
    sides: () => [{ name: 'Both', seats: [0, 1] }],
    standing: ({ turn, total }) => ({ names: ['Ann', 'Bo'], round: turn, status: `${total} so far` }),
  };
}
