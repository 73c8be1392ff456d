import { at } from '../../../../rules/core/lists.ts';
import type { RuleId } from '../../../../rules/heroes-fall/engine/events.ts';
import { iconCount } from '../../../../rules/heroes-fall/engine/powers.ts';
import {
  highest,
  isTied,
  testedPowers,
  testedText,
  winnersByMargin,
} from '../../../../rules/heroes-fall/engine/verdict.ts';
import { marginsOf, type TableState, victoryAhead } from '../../../../rules/heroes-fall/table/state.ts';
import type { TableSession } from '../shared/sessions.ts';

interface Note {
  readonly text: string;
  readonly rule: RuleId;
}

/** What to do next or, once there is a verdict, its reason. */
export function tableNote(session: TableSession): Note {
  const { view: state } = session;
  const { players, round, levelling, revealed } = state;
  const [learner] = levelling;
  if (learner !== undefined) {
    const { name, heroes } = at(players, learner);
    const task = heroes.length > 0 ? 'tap the hero' : 'tap each icon gained';
    return {
      text: `${name} levels up: ${task}. ${relicOrder(session)}`,
      rule: round > 1 ? 'level-up' : 'starting-levels',
    };
  }
  const blank = players.find(({ party }) => iconCount(party) === 0);
  if (blank) return { text: `Tap ${blank.name}’s numbers to enter the party’s totals.`, rule: 'party-power' };
  if (players.every(({ loots }) => loots))
    return { text: 'Nobody fights, so discard the encounter.', rule: 'everyone-loots' };
  if (!revealed) return { text: 'Add up the encounter, then tap its highest power above.', rule: 'highest-power' };
  return verdictNote(state);
}

/** The line that ordered the claims to the last encounter's relics, if several won it. */
function relicOrder(session: TableSession): string {
  const settled = session.log.findLast(({ input }) => typeof input === 'object' && input.type === 'settle');
  const [line] = session.linesOf(settled?.events.filter(({ rule }) => rule === 'relic-order') ?? []);
  return line?.text ?? '';
}

function verdictNote(state: TableState): Note {
  const { players, encounter, active, boss } = state;
  const margins = marginsOf(state);
  const toBeat = highest(encounter);
  const victory = victoryAhead(state);
  if (victory) {
    const { name } = at(players, victory.seat);
    if (!boss) return { text: `This is ${name}’s last level, and the first in turn order.`, rule: 'full-level-tie' };
    return isTied(margins, victory.seat)
      ? { text: `The boss goes to ${name}: equal margins count from the active player.`, rule: 'boss-tie' }
      : { text: `${name} beats the boss by the most.`, rule: 'boss-win' };
  }
  const tied = winnersByMargin(margins, active).find((seat) => isTied(margins, seat));
  if (tied !== undefined) {
    const text = `Equal margins count from the active player, so ${at(players, tied).name} picks a relic sooner.`;
    return { text, rule: 'relic-order' };
  }
  if (margins.includes(0)) return { text: `Equal is not enough: a party must exceed ${toBeat}.`, rule: 'must-exceed' };
  return testedPowers(encounter).length > 1
    ? { text: `Powers tie at ${toBeat}: beating ${testedText(encounter)} is enough.`, rule: 'tied-powers' }
    : { text: `${testedText(encounter)} is highest: a party needs ${toBeat + 1}.`, rule: 'highest-power' };
}
