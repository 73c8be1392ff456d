import { at, countBy } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import type { RuleId } from '../../../../rules/heroes-fall/engine/events.ts';
import {
  highest,
  isTied,
  testedPowers,
  testedText,
  winnersByMargin,
} from '../../../../rules/heroes-fall/engine/verdict.ts';
import {
  marginsOf,
  missingOf,
  type Player,
  type TableState,
  victoryAhead,
} from '../../../../rules/heroes-fall/table/state.ts';

interface Note {
  readonly text: string;
  readonly rule: RuleId;
}

const ADD_UP = 'Add up the encounter, and tap its highest power.';

/** What to do next or, once there is a verdict, its reason. */
export function tableNote(state: TableState): Note {
  const { players, round, levelling, revealed, claims } = state;
  const [learner] = levelling;
  if (learner !== undefined) {
    const { name, heroes } = at(players, learner);
    const task = heroes.length > 0 ? 'tap the hero' : 'tap each icon gained';
    if (round > 1) return { text: `${name} levels up: ${task}.`, rule: 'level-up' };
    return {
      text: `${name} has ${counted(
        countBy(levelling, (seat) => seat === learner),
        'starting level',
      )} to place: ${task}.`,
      rule: 'starting-levels',
    };
  }
  if (players.every(({ loots }) => loots))
    return { text: 'Nobody fights, so discard the encounter.', rule: 'everyone-loots' };
  if (revealed) return missingNote(state) ?? verdictNote(state);
  if (claims.length > 0) return claimsNote(state);
  const [{ levels, heroes }] = players as [Player];
  if (round === 1 && levels > 0 && heroes.length === 0) {
    return {
      text: `First, each player gives their heroes ${counted(levels, 'starting level')}. ${ADD_UP}`,
      rule: 'starting-levels',
    };
  }
  return { text: ADD_UP, rule: 'highest-power' };
}

function claimsNote({ players, claims, isQuick }: TableState): Note {
  const winners = claims.map((seat) => at(players, seat).name).join(', then ');
  const due = isQuick ? 'level up a hero, and claim' : 'claim';
  return {
    text: `${winners}: ${due} one relic if any is left. ${ADD_UP}`,
    rule: claims.length > 1 ? 'relic-order' : 'claiming',
  };
}

function missingNote(state: TableState): Note | undefined {
  const missing = state.players.find((player) => missingOf(state, player).length > 0);
  return (
    missing && {
      text: `Tap ${missing.name}’s ${testedText(state.encounter)} to enter it, or Loot.`,
      rule: 'party-power',
    }
  );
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
