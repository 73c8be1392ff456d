/** One fight, from the enemy's rule to its last turn. */
import type { CardId, Emit, Seat } from '../../core/contract.ts';
import { at, remove } from '../../core/lists.ts';
import type { Catalogue } from '../cards/catalogue.ts';
import { endFight } from './aftermath.ts';
import { beginPhase, discarded, type Event, moved } from './events.ts';
import { seatAfter, verdict } from './expedition.ts';
import { amountOf, handSize, redrawCost, type Situation, strengthAgainst, turnPower } from './power.ts';
import { fightOf, newFight, newTurn, type Tenefyr, turnOf } from './state.ts';

export function beginFight(cards: Catalogue, state: Tenefyr, site: number, id: CardId, emit?: Emit<Event>): void {
  const enemy = cards.enemy(id);
  const { rule } = enemy;
  const strength = strengthAgainst(enemy, state.heroes.length);
  state.fight = newFight(site, id, strength);
  emit?.({ type: 'fight-began', site, enemy: id, strength, rule: 'strength' });
  if (rule) emit?.({ type: 'rule-imposed', enemyRule: rule, rule: 'enemy-rules' });

  if (rule?.type === 'drain' || rule?.type === 'chaos') {
    for (let seat = state.heroes.length - 1; seat >= 0; seat--) owe(state, seat, rule.amount);
  }
  if (state.owed.length > 0) beginPhase(state, 'forced-discard', emit);
  else beginTurn(cards, state, emit);
}

/** Asks for cards from a hero's deck, or for what remains of it. */
function owe(state: Tenefyr, seat: Seat, count: number): void {
  let spare = at(state.heroes, seat).deck.length;
  for (const owing of state.owed) if (owing === seat) spare--;
  for (let due = Math.min(count, spare); due > 0; due--) state.owed.push(seat);
}

/** Takes the next owed card from its deck, and says whose it is. */
function takeOwed(state: Tenefyr, card: CardId): Seat {
  const seat = at(state.owed, -1);
  state.owed.pop();
  remove(at(state.heroes, seat).deck, card);
  return seat;
}

export function forceDiscard(cards: Catalogue, state: Tenefyr, card: CardId, emit?: Emit<Event>): void {
  const fight = fightOf(state);
  const seat = takeOwed(state, card);
  at(state.heroes, seat).discard.push(card);
  emit?.(discarded(state, seat, { zone: 'deck', seat }, 'forced-discards'));
  const added = cards.enemy(fight.enemy).rule?.type === 'chaos' ? cards.playable(card).power : 0;
  fight.strength += added;
  emit?.({ type: 'forced', seat, card, added, strength: fight.strength, rule: 'forced-discards' });
  if (state.owed.length === 0) beginTurn(cards, state, emit);
}

function beginTurn(cards: Catalogue, state: Tenefyr, emit?: Emit<Event>): void {
  const { turns } = fightOf(state);
  const seat = seatAfter(state.first, turns.length, state.heroes.length);
  turns.push(newTurn(seat));
  emit?.({ type: 'turn-began', seat, rule: 'one-turn-each' });
  drawHand(cards, state, emit);
}

function drawHand(cards: Catalogue, state: Tenefyr, emit?: Emit<Event>): void {
  const { enemy, turns } = fightOf(state);
  owe(state, at(turns, -1).seat, handSize(cards.enemy(enemy).rule, turns.length === 1));
  beginPhase(state, state.owed.length > 0 ? 'draw' : 'hand', emit);
}

export function drawCard(state: Tenefyr, card: CardId, emit?: Emit<Event>): void {
  const seat = takeOwed(state, card);
  turnOf(state).cards.push(card);
  emit?.(moved(card, { zone: 'deck', seat }, { zone: 'hand', seat }, 'turn'));
  if (state.owed.length === 0) beginPhase(state, 'hand', emit);
}

/** What stops the hero whose turn it is from redrawing, if anything does. */
export function redrawBar(cards: Catalogue, state: Tenefyr): 'no-redraw' | 'short-deck' | 'enemy-rules' | undefined {
  if (state.noRedraw) return 'no-redraw';
  const { seat, redraws } = turnOf(state);
  const { rule } = cards.enemy(fightOf(state).enemy);
  if (rule?.type === 'limit' && redraws >= rule.amount) return 'enemy-rules';
  return at(state.heroes, seat).deck.length === 0 ? 'short-deck' : undefined;
}

export function redraw(cards: Catalogue, state: Tenefyr, emit?: Emit<Event>): void {
  const fight = fightOf(state);
  const turn = turnOf(state);
  const { seat } = turn;
  const { discard } = at(state.heroes, seat);
  for (const card of turn.cards) {
    discard.push(card);
    emit?.(discarded(state, seat, { zone: 'hand', seat }, 'redraw'));
  }
  emit?.({ type: 'redrew', seat, cards: turn.cards, rule: 'redraw' });
  turn.cards = [];
  turn.redraws++;
  const added = redrawCost(cards.enemy(fight.enemy).rule);
  fight.strength += added;
  if (added > 0) emit?.({ type: 'enraged', added, strength: fight.strength, rule: 'enemy-rules' });
  drawHand(cards, state, emit);
}

export function keep(cards: Catalogue, state: Tenefyr, withSkill: boolean, emit?: Emit<Event>): void {
  const { enemy } = fightOf(state);
  const { seat, cards: hand } = turnOf(state);
  const hero = at(state.heroes, seat);
  if (withSkill && hero.skill !== null) {
    emit?.(moved(hero.skill, { zone: 'skill', seat }, { zone: 'hand', seat }, 'skills'));
    emit?.({ type: 'skill-used', seat, card: hero.skill, rule: 'skills' });
    hand.push(hero.skill);
    hero.skill = null;
  }
  const { rule } = cards.enemy(enemy);
  let draws = 0;
  for (const card of hand) draws += amountOf('draw', cards.playable(card), rule);
  playOn(cards, state, draws, emit);
}

export function drawExtra(cards: Catalogue, state: Tenefyr, card: CardId, emit?: Emit<Event>): void {
  const { enemy } = fightOf(state);
  const seat = takeOwed(state, card);
  turnOf(state).cards.push(card);
  emit?.(moved(card, { zone: 'deck', seat }, { zone: 'hand', seat }, 'extra-draws'));
  emit?.({ type: 'drew-extra', seat, card, rule: 'extra-draws' });
  playOn(cards, state, amountOf('draw', cards.playable(card), cards.enemy(enemy).rule), emit);
}

function playOn(cards: Catalogue, state: Tenefyr, draws: number, emit?: Emit<Event>): void {
  if (draws > 0) owe(state, turnOf(state).seat, draws);
  if (state.owed.length > 0) beginPhase(state, 'extra-draw', emit);
  else endTurn(cards, state, emit);
}

/** The situation of a turn of the fight, by its place in the order. */
export function situationOf(cards: Catalogue, state: Tenefyr, place: number, redraws: number): Situation {
  const { heroes } = state;
  const { enemy, rally } = fightOf(state);
  return {
    hero: cards.playable(at(heroes, seatAfter(state.first, place, heroes.length)).card).name,
    rule: cards.enemy(enemy).rule,
    isFirst: place === 0,
    isLast: place === heroes.length - 1,
    redraws,
    rally,
  };
}

function endTurn(cards: Catalogue, state: Tenefyr, emit?: Emit<Event>): void {
  const fight = fightOf(state);
  const turn = turnOf(state);
  const played = turn.cards.map(cards.playable);
  const situation = situationOf(cards, state, fight.turns.length - 1, turn.redraws);
  turn.power = turnPower(played, situation);
  fight.total += turn.power;
  for (const card of played) fight.rally += amountOf('rally', card, situation.rule);
  emit?.({
    type: 'turn-ended',
    seat: turn.seat,
    cards: [...turn.cards],
    power: turn.power,
    total: fight.total,
    strength: fight.strength,
    rally: fight.rally,
    rule: played.length === 0 ? 'empty-deck' : 'running-total',
  });

  fight.result = verdict(fight.total, fight.strength, fight.turns.length, state.heroes.length);
  if (fight.result === 'open') beginTurn(cards, state, emit);
  else endFight(cards, state, emit);
}
