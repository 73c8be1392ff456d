import type { Session } from '../../platform/session.ts';
import { unique } from '../../rules/core/lists.ts';
import type { Situation } from '../../search/answer.ts';

const PROMPTS = { roll: 'roll a die', draw: 'draw a card', over: 'game over' };

/** It is made of what the screen already holds, so the order of the answers gives no secret away. */
export function situationOf({ latest, remark, prompt, choice, summary }: Session): Situation {
  const rules = [...latest.map(({ rule }) => rule), remark.value?.rule ?? []].flat().reverse();
  const asked = choice?.moves.map(({ type }) => type) ?? (prompt.kind === 'choice' ? [] : [PROMPTS[prompt.kind]]);
  return { rules: unique(rules), words: unique([summary.format ?? '', ...asked]).join(' ') };
}
