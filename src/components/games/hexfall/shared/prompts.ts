/** What the screen says to do next. */
import { counted, listed } from '../../../../rules/core/words.ts';
import type { HeroId } from '../../../../rules/hexfall/engine/content.ts';
import { actionsLeft, heroOf, isWaiting, monsterOf, stepsLeft } from '../../../../rules/hexfall/engine/figures.ts';
import { defendersOf } from '../../../../rules/hexfall/engine/rolls.ts';
import { exposedVillages } from '../../../../rules/hexfall/engine/setup.ts';
import type { Check, Siege, Step } from '../../../../rules/hexfall/engine/state.ts';
import { actionsAt } from '../../../../rules/hexfall/engine/turns.ts';
import { heroName, heroNames, monsterName, tileName } from '../../../../rules/hexfall/text/names.ts';

export interface Instruction {
  readonly text: string;
  readonly isWarning?: boolean;
}

function rollFor({ state }: Siege, check: Check): string {
  if (check.for === 'defence')
    return `${monsterName(monsterOf(state, check.monster))} attacks ${heroNames(defendersOf(state, check))}`;
  const deed = check.for === 'attack' ? `attacks ${monsterName(monsterOf(state, check.monster))}` : `${check.for}s`;
  return `${heroName(check.hero)} ${deed}`;
}

export function instructionFor(siege: Siege, step: Step, lifted: HeroId | undefined): Instruction {
  const { state, board } = siege;
  switch (step.step) {
    case 'muster': {
      if (lifted) return { text: `Tap the village where the ${heroName(lifted)} starts.` };
      const exposed = exposedVillages(siege).map((tile) => tileName(board, tile));
      return exposed.length > 0
        ? { text: `${listed(exposed)}, empty and beside a portal, can be hit before any hero acts.`, isWarning: true }
        : { text: 'Drag a hero to start them in another village, or let the monsters come.' };
    }
    case 'party':
      if (!state.heroes.some(isWaiting)) return { text: 'Every hero has played.' };
      return { text: 'Tap a hero to take their turn.' };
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
    case 'roll':
      return { text: `${rollFor(siege, step.check)}. ${step.isReroll ? 'Roll again.' : 'What did you roll?'}` };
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
