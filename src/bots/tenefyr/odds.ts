/** The chance of winning a fight after a move, with veterans playing the rest of it. */
import { createDealer } from '../../rules/core/chance.ts';
import { clone } from '../../rules/core/json.ts';
import type { Content } from '../../rules/tenefyr/cards/cards.ts';
import { type Catalogue, catalogueOf } from '../../rules/tenefyr/cards/catalogue.ts';
import { createGame } from '../../rules/tenefyr/engine/game.ts';
import { type HandOdds, handOdds, type Option } from '../../rules/tenefyr/engine/odds.ts';
import { fightOf, type Tenefyr, turnOf } from '../../rules/tenefyr/engine/state.ts';
import { sampledChance } from '../core/chances.ts';
import type { Rules } from './master.ts';
import { veteranMove } from './veteran.ts';

/** For each move. The standard error is at most 2.5 points. */
const TRIALS = 400;

export interface Odds {
  /** The chance of winning this fight after each move that is allowed. Only a certainty is 0 or 1. */
  readonly wins: Partial<Record<Option, number>>;
  /** `null` where the ways are too many to count. */
  readonly hand: HandOdds | null;
}

/** The odds for the hand being held, if there is one. */
export function odds(content: Content, view: Tenefyr): Odds | null {
  return view.step === 'hand' ? oddsOf(createGame(content), catalogueOf(content), view) : null;
}

export function oddsOf(game: Rules, cards: Catalogue, view: Tenefyr): Odds {
  const hand = handOdds(cards, view) ?? null;
  const prompt = game.next(view);
  const wins: Odds['wins'] = {};
  for (const { type } of prompt.kind === 'choice' ? prompt.moves : []) {
    if (type === 'keep' || type === 'skill' || type === 'redraw')
      wins[type] = hand?.[type]?.win ?? fightChance(game, cards, view, type);
  }
  return { wins, hand };
}

/** The same view always gives the same chance, and each of its moves meets the same luck. */
export function fightChance(
  game: Rules,
  cards: Catalogue,
  view: Tenefyr,
  type: Option | 'go-on',
  trials = TRIALS,
): number {
  const { enemy, total } = fightOf(view);
  const seed = [view.trips, enemy, total, ...turnOf(view).cards].join('/');
  let wins = 0;
  for (let trial = 0; trial < trials; trial++) {
    const state = clone(view);
    const deal = createDealer(`${trial}/${seed}`);
    const playOn = (): void => {
      const prompt = game.next(state);
      if (prompt.kind === 'choice') game.apply(state, veteranMove(cards, state, prompt.moves));
      else if (prompt.kind !== 'over') game.apply(state, deal(prompt));
    };
    if (type === 'go-on') {
      game.apply(state, { type });
      playOn();
    }
    // The boss may follow at once, and take this fight's place in the state.
    const fight = fightOf(state);
    if (type !== 'go-on') game.apply(state, { type });
    while (fight.result === 'open') playOn();
    if (fight.result === 'won') wins++;
  }
  return sampledChance(wins, trials);
}
