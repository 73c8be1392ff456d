/** The veteran's choice with a hand: the chance of winning the fight, less what the cards and the skill are worth later. */
import { at } from '../../rules/core/lists.ts';
import type { Catalogue, Playable } from '../../rules/tenefyr/cards/catalogue.ts';
import { BOSS, HAND_SIZE } from '../../rules/tenefyr/engine/expedition.ts';
import { situationOf } from '../../rules/tenefyr/engine/fight.ts';
import { KEEP } from '../../rules/tenefyr/engine/game.ts';
import { amountOf, redrawCost, type Situation, turnPower } from '../../rules/tenefyr/engine/power.ts';
import { fightOf, type Move, type Tenefyr } from '../../rules/tenefyr/engine/state.ts';
import {
  addTurn,
  chanceOfReaching,
  type Forecast,
  forecast,
  handsAllowed,
  partyForecast,
  type Spread,
} from './forecast.ts';

/** Shares of the chance of winning this fight, for each fight that may follow it. */
const HAND_PRICE = 0.07;
const SKILL_PRICE = 0.07;
/** How much dearer a hand is when the boss's later stages would go without one. */
const SCARCITY = 3;
/** Healing is only of use with fights to come, and best once there are discards to choose from. */
const TIMELY_HEALING = 1.05;

export interface Weighed {
  readonly move: Move;
  readonly score: number;
}

/** How things stand for the hero who holds a hand. */
interface Outlook {
  readonly situation: Situation;
  readonly need: number;
  readonly held: readonly Playable[];
  readonly skill: Playable | undefined;
  readonly deckSize: number;
  readonly handsAllowed: number;
  /** A new hand from this hero's deck. */
  readonly fresh: Forecast;
  /** All that the heroes still to play will add. */
  readonly later: Spread;
  readonly heroesLater: number;
  readonly fightsToCome: number;
  /** Hands held back for the boss's later stages. */
  readonly spared: number;
}

/** The moves offered, best first. A hand that wins the fight is simply kept. */
export function weighHand(cards: Catalogue, state: Tenefyr, moves: readonly Move[]): Weighed[] {
  const fight = fightOf(state);
  const place = fight.turns.length - 1;
  const turn = at(fight.turns, place);
  const situation = situationOf(cards, state, place, turn.redraws);
  const held = turn.cards.map(cards.playable);
  const need = fight.strength - fight.total;
  if (turnPower(held, situation) >= need) return [{ move: KEEP, score: 1 }];

  const { deck, skill } = at(state.heroes, turn.seat);
  const fightsToCome = at(state.sites, fight.site).left - 1;
  const spared = fight.site === BOSS ? fightsToCome : 0;
  const outlook: Outlook = {
    situation,
    need,
    held,
    skill: skill === null ? undefined : cards.playable(skill),
    deckSize: deck.length,
    handsAllowed: handsAllowed(state, situation.rule) - turn.redraws - 1,
    fresh: forecast(cards, deck, situation),
    later: partyForecast(cards, state, situation.rule, place + 1, spared),
    heroesLater: state.heroes.length - 1 - place,
    fightsToCome,
    spared,
  };
  return moves.map((move) => ({ move, score: scoreOf(move, outlook) })).sort((left, right) => right.score - left.score);
}

function scoreOf({ type }: Move, outlook: Outlook): number {
  const { held, skill, situation, fightsToCome } = outlook;
  if (type === 'redraw') return redrawScore(outlook);
  if (type === 'keep' || !skill) return chanceWith(held, outlook);
  const isTimely = amountOf('heal', skill, situation.rule) > 0 && fightsToCome > 0 && fightsToCome < 3;
  return chanceWith([...held, skill], outlook) * (isTimely ? TIMELY_HEALING : 1 - SKILL_PRICE * fightsToCome);
}

function chanceWith(played: readonly Playable[], outlook: Outlook): number {
  const { situation, fresh, later } = outlook;
  let draws = 0;
  let { rally } = situation;
  for (const card of played) {
    draws += amountOf('draw', card, situation.rule);
    rally += amountOf('rally', card, situation.rule);
  }
  const extra = Math.min(draws, outlook.deckSize) / HAND_SIZE;
  const mean = turnPower(played, situation) + extra * fresh.mean + rally * outlook.heroesLater + later.mean;
  return chanceOfReaching({ mean, variance: later.variance + extra * fresh.variance }, outlook.need);
}

function redrawScore(outlook: Outlook): number {
  const { situation, fresh, later, spared } = outlook;
  const total = { mean: later.mean + situation.rally * (outlook.heroesLater + 1), variance: later.variance };
  addTurn(total, fresh, Math.min(outlook.handsAllowed, fresh.hands - spared));
  const need = outlook.need + redrawCost(situation.rule) - (outlook.skill ? 1 : 0);
  const price = HAND_PRICE * outlook.fightsToCome * (fresh.hands - 1 < spared ? SCARCITY : 1);
  return chanceOfReaching(total, need) * Math.max(0.1, 1 - price);
}
