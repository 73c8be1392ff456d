/** Puts the master's move in a player's words. */
import { at } from '../../rules/core/lists.ts';
import { counted, percent } from '../../rules/core/words.ts';
import type { Catalogue } from '../../rules/tenefyr/cards/catalogue.ts';
import { dungeonName } from '../../rules/tenefyr/engine/expedition.ts';
import { oddsOf } from '../../rules/tenefyr/engine/odds.ts';
import { strengthAgainst } from '../../rules/tenefyr/engine/power.ts';
import { fightOf, type Move, type Tenefyr } from '../../rules/tenefyr/engine/state.ts';
import { rewardAt } from '../../rules/tenefyr/engine/village.ts';
import { chanceOnward } from './trips.ts';

export function reasonFor(cards: Catalogue, state: Tenefyr, move: Move): string {
  switch (move.type) {
    case 'enter':
      return tripReason(cards, state, move.site);
    case 'go-on':
      return state.steps <= 1 && !state.suddenDeath
        ? 'Go on. The token reaches the skull either way, so losing costs nothing more.'
        : `Go on. Your decks have ${roughly(chanceOnward(cards, state))} against the next enemy, and what you may win is worth the risk.`;
    case 'retreat':
      return `Retreat. Your decks have ${roughly(chanceOnward(cards, state))} against the next enemy, and losing would cost ${state.suddenDeath ? 'the game' : 'a second step'}.`;
    case 'reward':
      return `Give it to ${at(state.heroes, move.seat).name}, whose deck gains the most from it against the ${state.boss}.`;
    default:
      return handReason(cards, state, move);
  }
}

function roughly(chance: number): string {
  if (chance < 0.15 || chance > 0.85) return chance < 0.15 ? 'little chance' : 'a very good chance';
  return `about ${counted(Math.round(chance * 10), 'chance')} in 10`;
}

function tripReason(cards: Catalogue, state: Tenefyr, site: number): string {
  const { enemy, left } = at(state.sites, site);
  if (enemy === null) return `Enter ${dungeonName(site)}.`;
  const top = cards.enemy(enemy);
  return (
    `Enter ${dungeonName(site)}: it offers the most for the risk. ${top.name} needs ${strengthAgainst(top, state.heroes.length)} ` +
    `and gives ${cards.playable(enemy).name}, and ${rewardAt(cards, state, site)?.name} is ${counted(left, 'win')} away.`
  );
}

function handReason(cards: Catalogue, state: Tenefyr, { type }: Move): string {
  const { turns, strength, total } = fightOf(state);
  const hero = at(state.heroes, at(turns, -1).seat);
  const odds = oddsOf(cards, state);
  const skill = hero.skill === null ? 'the skill' : cards.playable(hero.skill).name;
  const advice =
    type === 'redraw' ? 'Redraw.' : type === 'skill' ? `Keep this hand and use ${skill}.` : 'Keep this hand.';
  if (!odds) return `${advice} It did best in the games tried from here.`;

  const need = strength - total;
  const better = `A new hand does better ${percent(odds.comparison.better)} of the time`;
  if (type === 'skill' && odds.skill) {
    if (odds.skill.least >= need) return `${advice} That makes the ${need} you need.`;
    return odds.skill.win > odds.keep.win
      ? `${advice} With no more redraws, it lifts the chance in this fight from ${percent(odds.keep.win)} to ${percent(odds.skill.win)}.`
      : `${advice} It did more here than when saved for a later fight.`;
  }
  if (type === 'redraw') {
    const isDoomed = turns.length === state.heroes.length && odds.keep.win === 0;
    return `${advice} ${better}, and ${isDoomed ? 'this one loses the fight' : 'the party needs more than this'}.`;
  }
  if (odds.keep.least >= need) return `${advice} It makes the ${need} you need.`;
  const later = `you will want your ${counted(hero.deck.length, 'card')} later`;
  return odds.keep.win >= 0.5
    ? `${advice} With it the party wins this fight ${percent(odds.keep.win)} of the time, and ${later}.`
    : `${advice} ${better}, but ${later}.`;
}
