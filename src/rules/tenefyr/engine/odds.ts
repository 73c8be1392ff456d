/** Exact odds, counted over every way the cards can come. */
import { at, sumBy } from '../../core/lists.ts';
import type { EnemyRule } from '../cards/cards.ts';
import type { Catalogue, Playable } from '../cards/catalogue.ts';
import { HAND_SIZE, seatAfter } from './expedition.ts';
import { situationOf } from './fight.ts';
import { amountOf, handSize, redrawCost, type Situation, turnPower } from './power.ts';
import { fightOf, type Tenefyr } from './state.ts';

/** One way that a turn's cards can end up, once every extra card is drawn. */
interface Play {
  readonly cards: readonly Playable[];
  readonly chance: number;
}

interface Drawing extends Play {
  /** How many of each kind of card are still in the deck. */
  readonly left: readonly number[];
  readonly owed: number;
  chance: number;
}

/** A deck of cards that all draw more has too many ways to count between two taps. */
const MOST_PLAYS = 30_000;

/** Cards that play alike, each with how many there are. */
function kindsIn(deck: readonly Playable[]): [Playable[], number[]] {
  const kinds = new Map<string, Playable[]>();
  for (const card of deck) {
    const key = JSON.stringify([card.power, card.ability]);
    kinds.set(key, [...(kinds.get(key) ?? []), card]);
  }
  return [[...kinds.values()].map((alike) => at(alike, 0)), [...kinds.values()].map(({ length }) => length)];
}

/** Draws one card at a time, merging the orders that lead to the same cards. */
function playsFrom(
  held: readonly Playable[],
  fresh: number,
  deck: readonly Playable[],
  rule?: EnemyRule,
): Play[] | undefined {
  const [kinds, counts] = kindsIn(deck);
  const draws = (card: Playable): number => amountOf('draw', card, rule);
  // Each kind is one digit of a number that names the cards drawn so far.
  const digits = counts.map((_, kind) => counts.slice(0, kind).reduce((place, count) => place * (count + 1), 1));
  if (kinds.length > 0 && !Number.isSafeInteger(at(digits, -1) * (at(counts, -1) + 1))) return undefined;
  const plays: Play[] = [];
  let layer = new Map<number, Drawing>([
    [0, { cards: held, chance: 1, left: counts, owed: fresh + sumBy(held, draws) }],
  ]);

  for (let size = deck.length; layer.size > 0; size--) {
    const deeper = new Map<number, Drawing>();
    for (const [key, play] of layer) {
      if (play.owed === 0 || size === 0) {
        plays.push(play);
        continue;
      }
      play.left.forEach((count, kind) => {
        if (count === 0) return;
        const card = at(kinds, kind);
        const chance = (play.chance * count) / size;
        const known = deeper.get(key + at(digits, kind));
        if (known) known.chance += chance;
        else {
          const left = play.left.with(kind, count - 1);
          deeper.set(key + at(digits, kind), {
            cards: [...play.cards, card],
            chance,
            left,
            owed: play.owed - 1 + draws(card),
          });
        }
      });
      if (plays.length + deeper.size > MOST_PLAYS) return undefined;
    }
    layer = deeper;
  }
  return plays;
}

interface Outcome {
  readonly power: number;
  /** What it adds to each later turn. */
  readonly rally: number;
  chance: number;
}

function outcomesOf(plays: readonly Play[], situation: Situation): Outcome[] {
  const outcomes: Outcome[] = [];
  for (const { cards, chance } of plays) {
    const power = turnPower(cards, situation);
    const rally = sumBy(cards, (card) => amountOf('rally', card, situation.rule));
    const known = outcomes.find((outcome) => outcome.power === power && outcome.rally === rally);
    if (known) known.chance += chance;
    else outcomes.push({ power, rally, chance });
  }
  return outcomes;
}

/** Sums of fractions miss 0 and 1 by a hair, and only a certainty may read as one. */
function tidy(chance: number): number {
  return Math.round(chance * 1e12) / 1e12;
}

export interface Comparison {
  readonly better: number;
  readonly same: number;
  readonly worse: number;
}

function compare(fresh: readonly Outcome[], kept: readonly Outcome[]): Comparison {
  const chanceOf = (sign: number): number =>
    tidy(
      sumBy(
        fresh,
        (one) => one.chance * sumBy(kept, (other) => (Math.sign(one.power - other.power) === sign ? other.chance : 0)),
      ),
    );
  return { better: chanceOf(1), same: chanceOf(0), worse: chanceOf(-1) };
}

/** For anyone's cards: how a new hand from a deck of bare numbers compares with the one held. */
export function redrawOdds(deck: readonly number[], held: number): Comparison | undefined {
  const bare = (power: number): Playable => ({ id: '', name: '', icon: '', kind: 'basic', power, ability: undefined });
  const plays = playsFrom([], HAND_SIZE, deck.map(bare));
  const plain = { hero: '', rule: undefined, isFirst: false, isLast: false, redraws: 1, rally: 0 };
  return plays && compare(outcomesOf(plays, plain), [{ power: held, rally: 0, chance: 1 }]);
}

export interface Prospect {
  /** The least and the most that this turn can add. */
  readonly least: number;
  readonly most: number;
  readonly mean: number;
  /** The chance of winning this fight, if every hand from then on is kept as it comes. */
  readonly win: number;
}

export interface Odds {
  readonly keep: Prospect;
  /** Absent once the skill is used. */
  readonly skill?: Prospect;
  readonly redraw: Prospect;
  /** One redraw's power against this hand's. */
  readonly comparison: Comparison;
}

/** The chance that the heroes still to play make up what is needed. */
function laterHeroes(cards: Catalogue, state: Tenefyr): ((need: number, rally: number) => number) | undefined {
  const { heroes } = state;
  const { enemy, turns } = fightOf(state);
  const { rule } = cards.enemy(enemy);
  const plays = heroes.map((_, place) => {
    const { deck } = at(heroes, seatAfter(state.first, place, heroes.length));
    return place < turns.length ? [] : playsFrom([], handSize(rule, false), deck.map(cards.playable), rule);
  });
  if (!plays.every((each) => each !== undefined)) return undefined;

  const byRally = heroes.map(() => new Map<number, Outcome[]>());
  const chanceFrom = (place: number, need: number, rally: number): number => {
    if (need <= 0) return 1;
    if (place === heroes.length) return 0;
    const known = at(byRally, place);
    const outcomes =
      known.get(rally) ?? outcomesOf(at(plays, place), { ...situationOf(cards, state, place, 0), rally });
    known.set(rally, outcomes);
    return sumBy(outcomes, (each) => each.chance * chanceFrom(place + 1, need - each.power, rally + each.rally));
  };
  return (need, rally) => chanceFrom(turns.length, need, rally);
}

/** The odds for the hand that is being held. There are none where the ways are too many to count. */
export function oddsOf(cards: Catalogue, state: Tenefyr): Odds | undefined {
  const fight = fightOf(state);
  const turn = at(fight.turns, -1);
  const hero = at(state.heroes, turn.seat);
  const now = situationOf(cards, state, fight.turns.length - 1, turn.redraws);
  const outcomes = (held: readonly string[], fresh: number, situation: Situation): Outcome[] | undefined => {
    const plays = playsFrom(held.map(cards.playable), fresh, hero.deck.map(cards.playable), now.rule);
    return plays && outcomesOf(plays, situation);
  };
  const kept = outcomes(turn.cards, 0, now);
  const skilled = hero.skill === null ? undefined : outcomes([...turn.cards, hero.skill], 0, now);
  const fresh = outcomes([], handSize(now.rule, now.isFirst), { ...now, redraws: turn.redraws + 1 });
  const later = laterHeroes(cards, state);
  if (!kept || !fresh || !later) return undefined;

  const prospect = (ways: readonly Outcome[], need: number): Prospect => ({
    least: Math.min(...ways.map(({ power }) => power)),
    most: Math.max(...ways.map(({ power }) => power)),
    mean: sumBy(ways, ({ power, chance }) => power * chance),
    win: tidy(sumBy(ways, ({ power, rally, chance }) => chance * later(need - power, fight.rally + rally))),
  });
  const need = fight.strength - fight.total;
  return {
    keep: prospect(kept, need),
    ...(skilled && { skill: prospect(skilled, need) }),
    redraw: prospect(fresh, need + redrawCost(now.rule)),
    comparison: compare(fresh, kept),
  };
}
