/** What happens between fights: rewards, the way home, the track and the reshuffle. */
import type { CardId, Emit, Seat } from '../../core/contract.ts';
import { at, remove } from '../../core/lists.ts';
import { listed } from '../../core/words.ts';
import type { RewardCard } from '../cards/cards.ts';
import type { Catalogue } from '../cards/catalogue.ts';
import { type Event, type Exit, exitEvent, MAX_STEPS, stepsAfter, stepsInWords } from './expedition.ts';
import { fightOf, type Hero, type Tenefyr } from './state.ts';

export function rewardAt(cards: Catalogue, state: Tenefyr, site: number): RewardCard | undefined {
  const { reward } = at(state.sites, site);
  const card = reward === null ? undefined : cards.card(reward);
  return card?.kind === 'reward' ? card : undefined;
}

export function clearDungeon(cards: Catalogue, state: Tenefyr, emit?: Emit<Event>): void {
  const reward = rewardAt(cards, state, fightOf(state).site);
  emit?.({ text: `The dungeon is cleared, which earns ${reward?.name}.`, rule: 'clearing' });
  if (reward?.boon.type === 'thin' || reward?.boon.type === 'treasure') state.step = 'reward';
  else takeReward(cards, state, state.first, emit);
}

/** @param seat Who gets a reward that is for one hero. */
export function takeReward(cards: Catalogue, state: Tenefyr, seat: Seat, emit?: Emit<Event>): void {
  const { site } = fightOf(state);
  const reward = rewardAt(cards, state, site);
  if (!reward) throw new Error('This dungeon has no reward.');
  at(state.sites, site).reward = null;
  const hero = at(state.heroes, seat);
  const { type, amount } = reward.boon;
  (type === 'treasure' ? hero.discard : state.removed).push(reward.id);
  switch (type) {
    case 'treasure':
      emit?.({ text: `${hero.name} takes ${reward.name}.`, rule: 'rewards' });
      break;
    case 'thin':
      thin(cards, state, hero, amount, emit);
      break;
    case 'purge':
      for (const each of state.heroes) thin(cards, state, each, amount, emit);
      break;
    case 'delay':
      state.steps = Math.min(MAX_STEPS, state.steps + amount);
      emit?.({ text: `The token moves back ${amount} and is ${stepsInWords(state.steps)}.`, rule: 'rewards' });
  }
  leave(cards, state, 'cleared', emit);
}

export function weakestBasics(cards: Catalogue, { deck, discard }: Hero, count: number): CardId[] {
  return [...deck, ...discard]
    .filter((card) => cards.playable(card).kind === 'basic')
    .sort((left, right) => cards.playable(left).power - cards.playable(right).power)
    .slice(0, count);
}

function thin(cards: Catalogue, state: Tenefyr, hero: Hero, count: number, emit?: Emit<Event>): void {
  const thinned = weakestBasics(cards, hero, count);
  for (const card of thinned) remove(hero.discard.includes(card) ? hero.discard : hero.deck, card);
  state.removed.push(...thinned);
  emit?.({
    text: `${hero.name} removes ${listed(thinned.map((card) => cards.playable(card).name)) || 'nothing'}.`,
    rule: 'thinning',
  });
}

export function leave(cards: Catalogue, state: Tenefyr, exit: Exit, emit?: Emit<Event>): void {
  state.steps = stepsAfter(state.steps, exit);
  emit?.(exitEvent(exit, state.steps));
  for (const hero of state.heroes) {
    for (const card of hero.discard) hero.deck.push(card);
    hero.deck.sort();
    hero.discard = [];
    hero.skill = cards.skillOf(hero.card);
  }
  emit?.({ text: 'Every hero reshuffles, and every skill is ready again.', rule: 'reshuffle' });
  state.site = null;
  state.step = 'deal';
}
