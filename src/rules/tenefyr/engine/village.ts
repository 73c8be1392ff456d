/** What happens between fights: rewards, the way home, the track and the reshuffle. */
import type { CardId, Emit, Seat } from '../../core/contract.ts';
import { at, remove } from '../../core/lists.ts';
import type { RewardCard } from '../cards/cards.ts';
import type { Catalogue } from '../cards/catalogue.ts';
import { beginPhase, discarded, type Event, moved, returned } from './events.ts';
import { type Exit, MAX_STEPS, stepsAfter } from './expedition.ts';
import { fightOf, type Hero, shuffleIn, type Tenefyr } from './state.ts';

export function rewardAt(cards: Catalogue, state: Tenefyr, site: number): RewardCard | undefined {
  const { reward } = at(state.sites, site);
  const card = reward === null ? undefined : cards.card(reward);
  return card?.kind === 'reward' ? card : undefined;
}

function earnedReward(cards: Catalogue, state: Tenefyr): RewardCard {
  const reward = rewardAt(cards, state, fightOf(state).site);
  if (!reward) throw new Error('This dungeon has no reward.');
  return reward;
}

export function clearDungeon(cards: Catalogue, state: Tenefyr, emit?: Emit<Event>): void {
  const { id, boon } = earnedReward(cards, state);
  emit?.({ type: 'cleared', site: fightOf(state).site, reward: id, rule: 'clearing' });
  if (boon.type === 'thin' || boon.type === 'treasure') beginPhase(state, 'reward', emit);
  else takeReward(cards, state, state.first, emit);
}

/** @param seat Who gets a reward that is for one hero. */
export function takeReward(cards: Catalogue, state: Tenefyr, seat: Seat, emit?: Emit<Event>): void {
  const { site } = fightOf(state);
  const { id, boon } = earnedReward(cards, state);
  at(state.sites, site).reward = null;
  if (boon.type === 'treasure') {
    at(state.heroes, seat).discard.push(id);
    emit?.(discarded(state, seat, { zone: 'reward', site }, 'rewards'));
    emit?.({ type: 'took-treasure', seat, card: id, rule: 'rewards' });
  } else {
    state.removed.push(id);
    emit?.(moved(id, { zone: 'reward', site }, { zone: 'removed' }, 'rewards'));
    if (boon.type === 'delay') delay(state, boon.amount, emit);
    else
      for (const each of boon.type === 'thin' ? [seat] : state.heroes.keys())
        thin(cards, state, each, boon.amount, emit);
  }
  leave(cards, state, 'cleared', emit);
}

function delay(state: Tenefyr, amount: number, emit?: Emit<Event>): void {
  const from = state.steps;
  state.steps = Math.min(MAX_STEPS, from + amount);
  emit?.({ type: 'delayed', from, to: state.steps, rule: 'rewards' });
}

export function weakestBasics(cards: Catalogue, { deck, discard }: Hero, count: number): CardId[] {
  return [...deck, ...discard]
    .filter((card) => cards.playable(card).kind === 'basic')
    .sort((left, right) => cards.playable(left).power - cards.playable(right).power)
    .slice(0, count);
}

function thin(cards: Catalogue, state: Tenefyr, seat: Seat, count: number, emit?: Emit<Event>): void {
  const hero = at(state.heroes, seat);
  const thinned = weakestBasics(cards, hero, count);
  for (const card of thinned) {
    const index = hero.discard.indexOf(card);
    remove(index < 0 ? hero.deck : hero.discard, card);
    state.removed.push(card);
    emit?.(
      moved(
        card,
        index < 0 ? { zone: 'deck', seat } : { zone: 'discard', seat, index },
        { zone: 'removed' },
        'thinning',
      ),
    );
  }
  emit?.({ type: 'thinned', seat, cards: thinned, rule: 'thinning' });
}

export function leave(cards: Catalogue, state: Tenefyr, exit: Exit, emit?: Emit<Event>): void {
  const from = state.steps;
  state.steps = stepsAfter(from, exit);
  state.site = null;
  emit?.(returned(exit, from, state.steps));
  for (let seat = 0; seat < state.heroes.length; seat++) {
    const hero = at(state.heroes, seat);
    shuffleIn(hero, hero.discard);
    hero.discard = [];
    if (hero.skill === null) readySkill(cards, hero, seat, emit);
  }
  emit?.({ type: 'reshuffled', rule: 'reshuffle' });
  beginPhase(state, 'deal', emit);
}

function readySkill(cards: Catalogue, hero: Hero, seat: Seat, emit?: Emit<Event>): void {
  hero.skill = cards.skillOf(hero.card);
  if (hero.skill !== null) emit?.(moved(hero.skill, { zone: 'used-skill', seat }, { zone: 'skill', seat }, 'skills'));
}
