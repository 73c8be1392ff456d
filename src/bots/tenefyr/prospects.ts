/** The chance of winning the game from the village, by weights fitted to self-play. */
import { at } from '../../rules/core/lists.ts';
import type { Catalogue } from '../../rules/tenefyr/cards/catalogue.ts';
import { BOSS, DUNGEONS, ENEMIES, HAND_SIZE, levelOf } from '../../rules/tenefyr/engine/expedition.ts';
import { strengthAgainst } from '../../rules/tenefyr/engine/power.ts';
import type { Tenefyr } from '../../rules/tenefyr/engine/state.ts';
import { forecast, situationFor } from './forecast.ts';
import { WEIGHTS } from './weights.ts';

/** Measured against the boss, so that the same weights serve any set of cards. */
export function featuresOf(cards: Catalogue, state: Tenefyr): number[] {
  const { heroes, sites } = state;
  const stages = [...at(state.unseen, levelOf(BOSS) - 1), at(sites, BOSS).enemy].filter((stage) => stage !== null);
  let power = 0;
  let spread = 0;
  let strength = 0;
  let size = 0;
  for (const id of stages) {
    const stage = cards.enemy(id);
    strength += strengthAgainst(stage, heroes.length);
    heroes.forEach((hero, place) => {
      const hand = forecast(cards, hero.deck, situationFor(cards, hero, stage.rule, place, heroes.length));
      power += hand.mean;
      spread += Math.sqrt(hand.variance);
      if (stage.rule?.type === 'chaos') strength += (stage.rule.amount * hand.mean) / HAND_SIZE;
    });
  }
  for (const { deck } of heroes) size += Math.min(deck.length, 24) / heroes.length / (ENEMIES * HAND_SIZE);
  // Enemies already beaten in open dungeons bring their rewards nearer.
  let progress = 0;
  for (let site = 0; site < DUNGEONS; site++) {
    const { left } = at(sites, site);
    if (left > 0) progress += (ENEMIES - left) / ENEMIES;
  }
  const steps = Math.min(state.steps, 14) / 10;
  const might = (power + 1) / (strength + 1);
  // No term mixes the steps with the decks, so a step is never valued below nothing, however odd the decks.
  const time = [steps, Math.sqrt(steps), Math.min(1, state.steps) * progress];
  return [1, Math.log(might), Math.min(might, 2), spread / (strength + 1), size, heroes.length - 3, ...time];
}

export function logistic(features: readonly number[], weights: readonly number[]): number {
  return 1 / (1 + Math.exp(-features.reduce((sum, feature, index) => sum + feature * at(weights, index), 0)));
}

export function prospectsOf(cards: Catalogue, state: Tenefyr): number {
  return logistic(featuresOf(cards, state), WEIGHTS);
}
