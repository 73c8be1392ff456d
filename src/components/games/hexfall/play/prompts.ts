/** What the screen says to do next. */
import { counted, listed } from '../../../../rules/core/words.ts';
import { actionsLeft, heroOf, isWaiting, monsterOf, stepsLeft } from '../../../../rules/hexfall/engine/figures.ts';
import type { Siege, Step } from '../../../../rules/hexfall/engine/state.ts';
import { actionsAt } from '../../../../rules/hexfall/engine/turns.ts';
import { heroName, monsterName } from '../../../../rules/hexfall/text/names.ts';
import type { Instruction } from '../shared/hand.ts';

export function instructionFor(siege: Siege, step: Step): Instruction {
  const { state } = siege;
  switch (step.step) {
    case 'party':
      if (!state.heroes.some(isWaiting)) return { text: 'Every hero has played.' };
      return { text: 'Tap or drag a hero to take their turn.', isRoutine: true };
    case 'turn': {
      const hero = heroOf(state, step.hero);
      const [steps, actions] = [stepsLeft(hero, step), actionsLeft(hero, step)];
      const left = [
        ...(steps > 0 ? [counted(steps, 'step')] : []),
        ...(actions > 0 ? [counted(actions, 'action')] : []),
      ];
      const isWarning = actions > 0 && actionsAt(siege, hero, hero.tile).length > 0;
      const advice = isWarning ? 'Act before ending.' : steps > 0 ? 'Tap a lit tile.' : '';
      return { text: `${heroName(hero.id)}: ${listed(left) || 'nothing'} left. ${advice}`, isWarning };
    }
    default:
      // The app settles the party's ties, so only an Overseer is ever asked.
      return { text: state.options.overseer ? orderFor(siege, step) : '' };
  }
}

function orderFor({ state }: Siege, step: Step): string {
  if (!('monster' in step)) return step.step === 'arrive' ? 'Overseer: choose where it spawns.' : '';
  const monster = monsterName(monsterOf(state, step.monster));
  return `Overseer: ${step.step === 'order' ? `tap a lit tile for ${monster}.` : `whom does ${monster} attack?`}`;
}
