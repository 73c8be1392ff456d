import { clone } from '../../core/json.ts';
import { at } from '../../core/lists.ts';
import { phaseOf } from '../engine/figures.ts';
import { nextPrompt } from '../engine/game.ts';
import type { Check, Siege } from '../engine/state.ts';
import { applyInput, currentStep } from '../engine/steps.ts';

/** The dice that this monster phase has yet to ask for, if each does its least. A hero who falls may spare some. */
export function diceToCome(from: Siege): Check[] {
  const siege = { ...from, state: clone(from.state) };
  const checks: Check[] = [];
  for (let prompt = nextPrompt(siege); phaseOf(siege.state) === 'monster'; prompt = nextPrompt(siege)) {
    const step = currentStep(siege.state);
    if (prompt.kind !== 'roll' && prompt.kind !== 'choice') break;
    if (step.step === 'roll' && !prompt.suggested) checks.push(step.check);
    applyInput(siege, prompt.suggested ?? (prompt.kind === 'choice' ? at(prompt.moves, 0) : 1));
  }
  return checks;
}
