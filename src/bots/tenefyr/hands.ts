/** The veteran's choice with a hand: the chance of winning the fight, less what the cards and the skill are worth later. */
import { at } from '../../rules/core/lists.ts';
import type { Catalogue } from '../../rules/tenefyr/catalogue.ts';
import { BOSS } from '../../rules/tenefyr/expedition.ts';
import { situationOf } from '../../rules/tenefyr/fight.ts';
import { KEEP } from '../../rules/tenefyr/game.ts';
import { amountOf, redrawCost, turnPower } from '../../rules/tenefyr/power.ts';
import { fightOf, type Move, type Tenefyr } from '../../rules/tenefyr/state.ts';
import { addTurn, chanceOfReaching, forecast, handsAllowed, partyForecast } from './forecast.ts';

/** In chances of winning this fight, for each fight that may follow it. */
const HAND_PRICE = 0.07;
const SKILL_PRICE = 0.07;

export interface Weighed {
  readonly move: Move;
  readonly score: number;
}

/** The moves offered, best first. */
export function weighHand(cards: Catalogue, state: Tenefyr, moves: readonly Move[]): Weighed[] {
  const fight = fightOf(state);
  const place = fight.turns.length - 1;
  const turn = at(fight.turns, place);
  const hero = at(state.heroes, turn.seat);
  const situation = situationOf(cards, state, place, turn.redraws);
  const { rule } = situation;
  const held = turn.cards.map(cards.playable);
  const need = fight.strength - fight.total;
  if (turnPower(held, situation) >= need) return [{ move: KEEP, score: 1 }];

  const fightsToCome = at(state.sites, fight.site).left - 1;
  const spared = fight.site === BOSS ? fightsToCome : 0;
  const later = partyForecast(cards, state, rule, place + 1, spared);
  const heroesLater = state.heroes.length - 1 - place;
  const fresh = forecast(cards, hero.deck, situation);

  const chanceWith = (played: typeof held): number => {
    let draws = 0;
    let rally = fight.rally;
    for (const card of played) {
      draws += amountOf('draw', card, rule);
      rally += amountOf('rally', card, rule);
    }
    const extra = Math.min(draws, hero.deck.length) / 3;
    const mean = turnPower(played, situation) + extra * fresh.mean + rally * heroesLater + later.mean;
    return chanceOfReaching({ mean, variance: later.variance + extra * fresh.variance }, need);
  };

  const scoreOf = ({ type }: Move): number => {
    if (type === 'redraw') {
      const total = { mean: later.mean + fight.rally * (heroesLater + 1), variance: later.variance };
      addTurn(total, fresh, Math.min(handsAllowed(state, rule) - turn.redraws - 1, fresh.hands - spared));
      const isShortOfCards = fresh.hands - 1 < spared;
      const price = HAND_PRICE * fightsToCome * (isShortOfCards ? 3 : 1);
      return (
        chanceOfReaching(total, need + redrawCost(rule) - (hero.skill === null ? 0 : 1)) * Math.max(0.1, 1 - price)
      );
    }
    if (type === 'keep' || hero.skill === null) return chanceWith(held);
    const skill = cards.playable(hero.skill);
    const heals = amountOf('heal', skill, rule) > 0 && fightsToCome > 0 && fightsToCome < 3;
    return chanceWith([...held, skill]) * (heals ? 1.05 : 1 - SKILL_PRICE * fightsToCome);
  };
  return moves.map((move) => ({ move, score: scoreOf(move) })).sort((left, right) => right.score - left.score);
}
