/** What a simulation's counts say about a set of cards. */
import { range, sumBy } from '../../rules/core/lists.ts';
import { MOST_LAPS } from '../../rules/core/loops.ts';
import { marginOf, type Report } from './simulate.ts';

/** A win rate from 0 to 1, and the 95% interval round it. */
export interface Rate {
  readonly name: string;
  readonly sample: number;
  readonly rate: number;
  readonly margin: number;
  readonly low: number;
  readonly high: number;
}

export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

const Z_SQUARED = 1.96 ** 2;

export function rateOf(name: string, wins: number, sample: number): Rate {
  const margin = marginOf(wins, sample);
  // Wilson's interval is centred a little nearer to a half than the rate is.
  const centre = (wins + Z_SQUARED / 2) / (sample + Z_SQUARED);
  return { name, sample, rate: wins / sample, margin, low: centre - margin, high: centre + margin };
}

/** The win rate of an average side in the games that finished. */
export function parOf({ games, unfinished, winsBySeat }: Report): number {
  return sumBy(winsBySeat, (wins) => wins) / winsBySeat.length / (games - unfinished);
}

/** Each card's or hero's win rate, the best first. A few lucky games do not put a card at the top. */
export function holdingRates(report: Report): Rate[] {
  const par = parOf(report);
  const evidence = ({ rate, sample }: Rate): number => (rate - par) * Math.sqrt(sample);
  return Object.entries(report.holdings)
    .map(([name, { held, won }]) => rateOf(name, won, held))
    .sort((left, right) => evidence(right) - evidence(left));
}

/** Game lengths in at most so many bins of equal width. */
export function lengthBins({ lengths }: Report, most: number): Bin[] {
  const rounds = Object.keys(lengths).map(Number);
  const shortest = Math.min(...rounds);
  const span = Math.max(...rounds) - shortest + 1;
  const width = Math.ceil(span / most);
  return range(Math.ceil(span / width)).map((index) => {
    const from = shortest + index * width;
    return { from, to: from + width - 1, games: sumBy(range(width), (offset) => lengths[from + offset] ?? 0) };
  });
}

/** Half the width of a 95% interval for the mean length. */
export function lengthMargin({ lengths, meanRounds, games }: Report): number {
  const squares = sumBy(Object.entries(lengths), ([rounds, count]) => count * (Number(rounds) - meanRounds) ** 2);
  return Math.sqrt((Z_SQUARED * squares) / Math.max(1, games - 1) / games);
}

/** What a card's maker is told of it. */
export function loopWarning(card: string): string {
  return `“${card}” loops: it can come back to be used again and again in one turn. Bots stop after ${MOST_LAPS} times round, but a person need not.`;
}
