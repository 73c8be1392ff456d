/** Exact odds for one hand, counted over every way the cards can come. */
import { at, sumBy } from '../../core/lists.ts';
import type { EnemyRule } from '../cards/cards.ts';
import type { Catalogue, Playable } from '../cards/catalogue.ts';
import { HAND_SIZE } from './expedition.ts';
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
  chance: number;
}

function outcomesOf(plays: readonly Play[], situation: Situation): Outcome[] {
  const outcomes: Outcome[] = [];
  for (const { cards, chance } of plays) {
    const power = turnPower(cards, situation);
    const known = outcomes.find((outcome) => outcome.power === power);
    if (known) known.chance += chance;
    else outcomes.push({ power, chance });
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
  return plays && compare(outcomesOf(plays, plain), [{ power: held, chance: 1 }]);
}

export type Option = 'keep' | 'skill' | 'redraw';

export interface Prospect {
  /** The least and the most that the hand can add. */
  readonly least: number;
  readonly most: number;
  /** The chance of winning this fight, where no later choice has a say in it. */
  readonly win?: number;
}

export interface HandOdds {
  readonly keep: Prospect;
  /** Absent once the skill is used. */
  readonly skill?: Prospect;
  readonly redraw: Prospect;
  /** One redraw's power against this hand's. */
  readonly comparison: Comparison;
}

/** The odds for the hand that is being held. There are none where the ways are too many to count. */
export function handOdds(cards: Catalogue, state: Tenefyr): HandOdds | undefined {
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
  if (!kept || !fresh) return undefined;

  const prospect = (ways: readonly Outcome[], need: number, endsFight: boolean): Prospect => {
    const powers = ways.map(({ power }) => power);
    const win = tidy(sumBy(ways, ({ power, chance }) => (power >= need ? chance : 0)));
    return { least: Math.min(...powers), most: Math.max(...powers), ...((endsFight || win === 1) && { win }) };
  };
  const need = fight.strength - fight.total;
  return {
    keep: prospect(kept, need, now.isLast),
    ...(skilled && { skill: prospect(skilled, need, now.isLast) }),
    redraw: prospect(fresh, need + redrawCost(now.rule), false),
    comparison: compare(fresh, kept),
  };
}
