/** One fight, from the enemy's rule to the final blow. */
import type { CardId, Emit, Seat } from '../../core/contract.ts';
import { at, remove } from '../../core/lists.ts';
import { listed } from '../../core/words.ts';
import type { Catalogue } from '../cards/catalogue.ts';
import { describeRule } from '../text/wording.ts';
import {
  BOSS,
  defeatEvent,
  ENEMIES,
  type Event,
  lossEndsGame,
  seatAfter,
  shortfallEvent,
  verdict,
} from './expedition.ts';
import { amountOf, handSize, redrawCost, type Situation, strengthAgainst, turnPower } from './power.ts';
import { type Fight, fightOf, type Hero, type Tenefyr } from './state.ts';
import { clearDungeon, leave } from './village.ts';

export function beginFight(cards: Catalogue, state: Tenefyr, site: number, id: CardId, emit?: Emit<Event>): void {
  const enemy = cards.enemy(id);
  const { rule } = enemy;
  const strength = strengthAgainst(enemy, state.heroes.length);
  state.fight = { site, enemy: id, strength, total: 0, rally: 0, turns: [], result: 'open' };
  emit?.({ text: `${enemy.name} has strength ${strength} against ${state.heroes.length} heroes.`, rule: 'strength' });
  if (rule) emit?.({ text: describeRule(rule), rule: 'enemy-rules' });

  if (rule?.type === 'drain' || rule?.type === 'chaos') {
    for (let seat = state.heroes.length - 1; seat >= 0; seat--) owe(state, seat, rule.amount);
  }
  if (state.owed.length > 0) state.step = 'forced-discard';
  else beginTurn(cards, state);
}

/** Asks for cards from a hero's deck, or for what remains of it. */
function owe(state: Tenefyr, seat: Seat, count: number): void {
  let spare = at(state.heroes, seat).deck.length;
  for (const owing of state.owed) if (owing === seat) spare--;
  for (let due = Math.min(count, spare); due > 0; due--) state.owed.push(seat);
}

function takeOwed(state: Tenefyr, card: CardId): Hero {
  const hero = at(state.heroes, at(state.owed, -1));
  state.owed.pop();
  remove(hero.deck, card);
  return hero;
}

export function forceDiscard(cards: Catalogue, state: Tenefyr, card: CardId, emit?: Emit<Event>): void {
  const fight = fightOf(state);
  const hero = takeOwed(state, card);
  hero.discard.push(card);
  const { name, power } = cards.playable(card);
  const added = cards.enemy(fight.enemy).rule?.type === 'chaos' ? power : 0;
  fight.strength += added;
  emit?.({
    text: `${hero.name} must discard ${name}${added > 0 ? `: the strength rises to ${fight.strength}` : ''}.`,
    rule: 'forced-discards',
  });
  if (state.owed.length === 0) beginTurn(cards, state);
}

function beginTurn(cards: Catalogue, state: Tenefyr): void {
  const { turns } = fightOf(state);
  turns.push({ seat: seatAfter(state.first, turns.length, state.heroes.length), cards: [], redraws: 0, power: 0 });
  drawHand(cards, state);
}

function drawHand(cards: Catalogue, state: Tenefyr): void {
  const { enemy, turns } = fightOf(state);
  owe(state, at(turns, -1).seat, handSize(cards.enemy(enemy).rule, turns.length === 1));
  state.step = state.owed.length > 0 ? 'draw' : 'hand';
}

export function drawCard(state: Tenefyr, card: CardId): void {
  takeOwed(state, card);
  at(fightOf(state).turns, -1).cards.push(card);
  if (state.owed.length === 0) state.step = 'hand';
}

/** What stops the hero whose turn it is from redrawing, if anything does. */
export function redrawBar(cards: Catalogue, state: Tenefyr): 'no-redraw' | 'short-deck' | 'enemy-rules' | undefined {
  if (state.noRedraw) return 'no-redraw';
  const { enemy, turns } = fightOf(state);
  const { seat, redraws } = at(turns, -1);
  const { rule } = cards.enemy(enemy);
  if (rule?.type === 'limit' && redraws >= rule.amount) return 'enemy-rules';
  return at(state.heroes, seat).deck.length === 0 ? 'short-deck' : undefined;
}

export function redraw(cards: Catalogue, state: Tenefyr, emit?: Emit<Event>): void {
  const fight = fightOf(state);
  const turn = at(fight.turns, -1);
  const hero = at(state.heroes, turn.seat);
  emit?.({ text: `${hero.name} discards ${namesOf(cards, turn.cards)} to redraw.`, rule: 'redraw' });
  for (const card of turn.cards) hero.discard.push(card);
  turn.cards = [];
  turn.redraws++;
  const cost = redrawCost(cards.enemy(fight.enemy).rule);
  fight.strength += cost;
  if (cost > 0) emit?.({ text: `The redraw raises the strength to ${fight.strength}.`, rule: 'enemy-rules' });
  drawHand(cards, state);
}

export function keep(cards: Catalogue, state: Tenefyr, withSkill: boolean, emit?: Emit<Event>): void {
  const { enemy, turns } = fightOf(state);
  const turn = at(turns, -1);
  const hero = at(state.heroes, turn.seat);
  if (withSkill && hero.skill !== null) {
    emit?.({ text: `${hero.name} uses ${cards.playable(hero.skill).name}, once a trip.`, rule: 'skills' });
    turn.cards.push(hero.skill);
    hero.skill = null;
  }
  const { rule } = cards.enemy(enemy);
  let draws = 0;
  for (const card of turn.cards) draws += amountOf('draw', cards.playable(card), rule);
  playOn(cards, state, draws, emit);
}

export function drawExtra(cards: Catalogue, state: Tenefyr, card: CardId, emit?: Emit<Event>): void {
  const { enemy, turns } = fightOf(state);
  const hero = takeOwed(state, card);
  at(turns, -1).cards.push(card);
  emit?.({ text: `${hero.name} draws ${cards.playable(card).name} and must play it.`, rule: 'extra-draws' });
  playOn(cards, state, amountOf('draw', cards.playable(card), cards.enemy(enemy).rule), emit);
}

function playOn(cards: Catalogue, state: Tenefyr, draws: number, emit?: Emit<Event>): void {
  if (draws > 0) owe(state, at(fightOf(state).turns, -1).seat, draws);
  if (state.owed.length > 0) state.step = 'extra-draw';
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
  const turn = at(fight.turns, -1);
  const played = turn.cards.map(cards.playable);
  const situation = situationOf(cards, state, fight.turns.length - 1, turn.redraws);
  turn.power = turnPower(played, situation);
  fight.total += turn.power;
  for (const card of played) fight.rally += amountOf('rally', card, situation.rule);
  emit?.(turnEvent(cards, state, fight));

  fight.result = verdict(fight.total, fight.strength, fight.turns.length, state.heroes.length);
  if (fight.result === 'open') beginTurn(cards, state);
  else endFight(cards, state, emit);
}

function turnEvent(cards: Catalogue, { heroes }: Tenefyr, { turns, total, strength }: Fight): Event {
  const turn = at(turns, -1);
  const { name } = at(heroes, turn.seat);
  if (turn.cards.length === 0) return { text: `${name} has no cards left and adds 0.`, rule: 'empty-deck' };
  return {
    text: `${name} adds ${turn.power} with ${namesOf(cards, turn.cards)}, making ${total} of ${strength}.`,
    rule: 'running-total',
  };
}

function endFight(cards: Catalogue, state: Tenefyr, emit?: Emit<Event>): void {
  const fight = fightOf(state);
  discardPlayed(cards, state, fight);
  state.first = seatAfter(state.first, 1, state.heroes.length);
  if (fight.result === 'won') winFight(cards, state, fight, emit);
  else loseFight(cards, state, fight, emit);
}

function isSkill(cards: Catalogue, card: CardId): boolean {
  return cards.playable(card).kind === 'skill';
}

/** Cards with abilities go on top, so that recovery finds them first among equals. */
function discardPlayed(cards: Catalogue, { heroes }: Tenefyr, { turns }: Fight): void {
  for (const turn of turns) {
    const { discard } = at(heroes, turn.seat);
    for (const card of turn.cards) if (!cards.playable(card).ability && !isSkill(cards, card)) discard.push(card);
    for (const card of turn.cards) if (cards.playable(card).ability && !isSkill(cards, card)) discard.push(card);
  }
}

function loseFight(cards: Catalogue, state: Tenefyr, fight: Fight, emit?: Emit<Event>): void {
  emit?.(shortfallEvent(fight.strength - fight.total));
  if (lossEndsGame(fight.site, state.suddenDeath)) {
    state.step = 'lost';
    emit?.(defeatEvent(fight.site));
  } else leave(cards, state, 'beaten', emit);
}

function winFight(cards: Catalogue, state: Tenefyr, fight: Fight, emit?: Emit<Event>): void {
  const site = at(state.sites, fight.site);
  const hero = at(state.heroes, at(fight.turns, -1).seat);
  site.enemy = null;
  site.left--;
  if (site.left > 0) resolveRecoveries(cards, state, fight, emit);

  if (fight.site === BOSS) {
    state.removed.push(fight.enemy);
    state.step = site.left > 0 ? 'reveal' : 'won';
    emit?.({ text: `${hero.name} breaks stage ${ENEMIES - site.left} of ${ENEMIES}.`, rule: 'boss-fight' });
    if (site.left === 0) emit?.({ text: `All four stages are beaten: the ${state.boss} falls.`, rule: 'goal' });
    return;
  }
  hero.discard.push(fight.enemy);
  emit?.({ text: `${hero.name} deals the final blow and takes ${cards.playable(fight.enemy).name}.`, rule: 'loot' });
  if (site.left > 0) state.step = 'onward';
  else clearDungeon(cards, state, emit);
}

function resolveRecoveries(cards: Catalogue, { heroes }: Tenefyr, fight: Fight, emit?: Emit<Event>): void {
  const { rule } = cards.enemy(fight.enemy);
  for (const turn of fight.turns) {
    for (const id of turn.cards) {
      const card = cards.playable(id);
      if (card.ability === undefined) continue;
      recover(cards, at(heroes, turn.seat), amountOf('recover', card, rule), emit);
      for (const hero of heroes) recover(cards, hero, amountOf('heal', card, rule), emit);
    }
  }
}

/** Of equally strong discards, the topmost is taken. */
function recover(cards: Catalogue, { name, deck, discard }: Hero, count: number, emit?: Emit<Event>): void {
  for (let due = Math.min(count, discard.length); due > 0; due--) {
    const best = discard.reduce((low, card) => (cards.playable(card).power >= cards.playable(low).power ? card : low));
    discard.splice(discard.lastIndexOf(best), 1);
    deck.push(best);
    deck.sort();
    emit?.({ text: `${name} recovers ${cards.playable(best).name}.`, rule: 'recover' });
  }
}

function namesOf(cards: Catalogue, ids: readonly CardId[]): string {
  return listed(ids.map((id) => cards.playable(id).name));
}
