/** Puts the master's move in a player's words. */
import { at } from '../../rules/core/lists.ts';
import { counted, percent } from '../../rules/core/words.ts';
import type { Catalogue } from '../../rules/tenefyr/cards/catalogue.ts';
import { dungeonName } from '../../rules/tenefyr/engine/expedition.ts';
import type { Option } from '../../rules/tenefyr/engine/odds.ts';
import { strengthAgainst } from '../../rules/tenefyr/engine/power.ts';
import { fightOf, type Move, type Tenefyr, turnOf } from '../../rules/tenefyr/engine/state.ts';
import { rewardAt } from '../../rules/tenefyr/engine/village.ts';
import type { Rules } from './master.ts';
import { fightChance, oddsOf } from './odds.ts';

export function reasonFor(game: Rules, cards: Catalogue, state: Tenefyr, move: Move): string {
  const onward = (): string =>
    `The party beats the next enemy ${percent(fightChance(game, cards, state, 'go-on'))} of the time`;
  switch (move.type) {
    case 'enter':
      return tripReason(cards, state, move.site);
    case 'go-on':
      return state.steps <= 1 && !state.suddenDeath
        ? 'Go on. The token reaches the skull either way, so losing costs nothing more.'
        : `Go on. ${onward()}, and what you may win is worth the risk.`;
    case 'retreat':
      return `Retreat. ${onward()}, and losing would cost ${state.suddenDeath ? 'the game' : 'a second step'}.`;
    case 'reward':
      return `Give it to ${at(state.heroes, move.seat).name}, whose deck gains the most from it against the ${state.boss}.`;
    default:
      return handReason(game, cards, state, move.type);
  }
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

function handReason(game: Rules, cards: Catalogue, state: Tenefyr, type: Option): string {
  const { strength, total } = fightOf(state);
  const hero = at(state.heroes, turnOf(state).seat);
  const { wins, hand } = oddsOf(game, cards, state);
  const [chance = 0, kept = 0] = [wins[type], wins.keep];
  const skill = hero.skill === null ? 'the skill' : cards.playable(hero.skill).name;
  const advice = { redraw: 'Redraw.', skill: `Keep this hand and use ${skill}.`, keep: 'Keep this hand.' }[type];
  const need = strength - total;
  if (type !== 'redraw' && (hand?.[type]?.least ?? 0) >= need) return `${advice} That makes the ${need} you need.`;

  const outlook = `The party then wins this fight ${percent(chance)} of the time`;
  if (type !== 'keep' && chance > kept) return `${advice} ${outlook}, against ${percent(kept)} with this hand alone.`;
  return type === 'keep' && chance < Math.max(...Object.values(wins))
    ? `${advice} ${outlook}, and what you save is worth more later.`
    : `${advice} ${outlook}.`;
}
