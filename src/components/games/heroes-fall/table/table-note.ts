import { at } from '../../../../rules/core/lists.ts';
import { iconCount } from '../../../../rules/heroes-fall/engine/powers.ts';
import { highest, testedPowers, testedText, winnersByMargin } from '../../../../rules/heroes-fall/engine/verdict.ts';
import { marginsOf, type TableState, victoryAhead } from '../../../../rules/heroes-fall/table/table.ts';
import { type Event, isTied } from '../../../../rules/heroes-fall/text/reasons.ts';
import type { TableSession } from '../shared/sessions.ts';

/** What to do next or, once there is a verdict, its reason. */
export function tableNote({ state, record }: TableSession): Event {
  const { players, levelling, revealed } = state;
  const [learner] = levelling;
  if (learner !== undefined) {
    const { name, heroes } = at(players, learner);
    const settled = record.entries.findLast(({ input }) => typeof input === 'object' && input.type === 'settle');
    const order = (settled?.events.find(({ rule }) => rule === 'relic-order') as Event | undefined)?.text ?? '';
    const task = heroes.length > 0 ? 'tap the hero' : 'tap each icon gained';
    return { text: `${name} levels up: ${task}. ${order}`, rule: settled ? 'level-up' : 'starting-levels' };
  }
  const blank = players.find(({ party }) => iconCount(party) === 0);
  if (blank) return { text: `Tap ${blank.name}’s numbers to enter the party’s totals.`, rule: 'party-power' };
  if (players.every(({ loots }) => loots))
    return { text: 'Nobody fights, so discard the encounter.', rule: 'everyone-loots' };
  if (!revealed) return { text: 'Add up the encounter, then tap its highest power above.', rule: 'highest-power' };
  return verdictNote(state);
}

function verdictNote(state: TableState): Event {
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
