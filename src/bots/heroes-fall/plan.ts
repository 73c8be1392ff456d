/** The veteran's reckoning for one encounter: at most one play that changes the fight, then the cheapest help. */
import type { CardId, Seat } from '../../rules/core/contract.ts';
import { at, countBy, maxBy } from '../../rules/core/lists.ts';
import type { Catalogue } from '../../rules/heroes-fall/cards/catalogue.ts';
import { foesOfKind, hasBoss, levelsLeft } from '../../rules/heroes-fall/engine/board.ts';
import { cardSpentBy, foresee } from '../../rules/heroes-fall/engine/plays.ts';
import { type Powers, powers } from '../../rules/heroes-fall/engine/powers.ts';
import type { Board, Play, View } from '../../rules/heroes-fall/engine/state.ts';
import { type Totals, totalsOf } from '../../rules/heroes-fall/engine/totals.ts';
import { highest, isWin, testedPowers } from '../../rules/heroes-fall/engine/verdict.ts';
import { cardWorth, FRESH_CARD, scarcity } from './worth.ts';

/** Winning the game, in level-ups. */
const GAME = 5;
const RELIC_PRIZE = 0.25;
/** A play must promise at least this, so that free ones are not made for nothing. */
const EFFORT = 0.02;

export interface Plan {
  readonly plays: readonly Play[];
  readonly value: number;
  readonly cost: number;
  readonly wins: boolean;
}

interface Tried {
  readonly play: Play;
  readonly cost: number;
  readonly board: Board;
  readonly totals: Totals;
  /** What it adds to the player's own totals. */
  readonly gain: Powers;
}

interface Help {
  readonly plays: Play[];
  readonly cost: number;
}

export function bestPlan(cards: Catalogue, view: View, board: Board, plays: readonly Play[]): Plan {
  const { seat } = view;
  const totals = totalsOf(cards, board);
  const isContent = !hasBoss(cards, board) && (totals.margins[seat] === null || isWin(totals.margins[seat]));
  const hasTricks = plays.some((play) => play.type !== 'equip' && (play.type !== 'ally' || cards(play.card).onJoining));
  const tried = worthTrying(cards, plays)
    .filter((play) => !isContent || hasTricks || !isPlainAlly(cards, play))
    .map((play) => tryPlay(cards, view, board, totals, play));
  const helpers = tried.filter((each) => isSame(each.totals.encounter, totals.encounter) && highest(each.gain) > 0);

  let best = complete(cards, view, board, totals, undefined, helpers);
  for (const opener of tried) {
    if (isPlainAlly(cards, opener.play) && helpers.includes(opener)) continue;
    const plan = complete(cards, view, opener.board, opener.totals, opener, helpers);
    if (plan.value > best.value) best = plan;
  }
  return best;
}

export function isPlainAlly(cards: Catalogue, { type, card }: Play): boolean {
  return type === 'ally' && !cards(card).inParty && !cards(card).onJoining;
}

function isSame(left: Powers, right: Powers): boolean {
  return left.strength === right.strength && left.agility === right.agility && left.magic === right.magic;
}

/** Relics are weighed apart, and an ability is paid for with the cheapest card. */
export function worthTrying(cards: Catalogue, plays: readonly Play[]): Play[] {
  const payments = plays.flatMap((play) => (play.type === 'use' && play.pay !== undefined ? [play.pay] : []));
  const cheapest = payments.length > 0 ? maxBy(payments, (card) => -cardWorth(cards, card)) : undefined;
  return plays.filter((play) => (play.type === 'use' ? (play.pay ?? cheapest) === cheapest : play.type !== 'equip'));
}

function tryPlay(cards: Catalogue, view: View, before: Board, { parties }: Totals, play: Play): Tried {
  const board = foresee(cards, before, view.seat, play);
  const totals = totalsOf(cards, board);
  const [was, now] = [at(parties, view.seat), at(totals.parties, view.seat)];
  const gain = powers(now.strength - was.strength, now.agility - was.agility, now.magic - was.magic);
  const spent = cardSpentBy(play);
  const price = spent === undefined ? 0 : cardWorth(cards, spent);
  return {
    play,
    board,
    totals,
    gain,
    cost: EFFORT + scarcity(view.hand.length) * (price - takings(cards, view, before, play)),
  };
}

/** The worth of the card that a play brings back to hand. */
function takings(cards: Catalogue, { table }: View, board: Board, play: Play): number {
  const { onUse, onJoining } = cards(play.card);
  const effect = play.type === 'use' ? onUse?.effect : play.type === 'ally' ? onJoining?.effect : undefined;
  if (effect?.kind === 'draw' && effect.who === 'you') return 0.6 * FRESH_CARD * effect.amount;
  if (effect?.kind !== 'snatch' && effect?.kind !== 'recover') return 0;
  const source = effect.kind === 'recover' ? table.discards : board.encounter.map(({ card }) => card);
  const taken = source.findLast((card) => cards(card).kind === effect.what);
  return taken === undefined ? 0 : 0.8 * cardWorth(cards, taken);
}

/** The better of stopping after the opener, and adding enough help to win. */
function complete(
  cards: Catalogue,
  view: View,
  board: Board,
  { encounter, margins, parties }: Totals,
  opener: Tried | undefined,
  helpers: readonly Tried[],
): Plan {
  const { seat, handSizes } = view;
  const isBoss = hasBoss(cards, board);
  const opening = { plays: opener ? [opener.play] : [], cost: opener?.cost ?? 0 };
  let threat = 0;
  let toReach = 1;
  let chasing = 0;
  margins.forEach((margin, rival) => {
    if (rival === seat || margin === null) return;
    const stake = isBoss || levelsLeft(cards, at(board.parties, rival)) === 1 ? GAME : 0.9 / (margins.length - 1);
    threat += stake * chanceToFind(1 - margin, at(handSizes, rival));
    if (isBoss) toReach = Math.max(toReach, margin + (goesBefore(board, seat, rival) ? 0 : 1));
    if (isBoss) chasing += chanceToFind(2 - margin, at(handSizes, rival));
  });
  const idle: Plan = { plays: opening.plays, cost: opening.cost, value: -threat - opening.cost, wins: false };
  if (margins[seat] === null) return idle;

  let help: Help | undefined;
  for (const power of testedPowers(encounter)) {
    const need = highest(encounter) + toReach - at(parties, seat)[power];
    const useful = need > 0 ? helpers.filter((each) => each.gain[power] > 0) : [];
    help = cheapestHelp(view.hand, useful, (each) => each.gain[power], need, opening, help) ?? help;
  }
  if (!help) return idle;

  const isLast = levelsLeft(cards, at(board.parties, seat)) === 1;
  const prize = isLast ? GAME : 1 + (foesOfKind(cards, board, 'relic') > 0 ? RELIC_PRIZE : 0);
  const value = (isBoss ? GAME * (0.8 - Math.min(1, chasing) * 0.6) : prize - threat) - help.cost;
  return value > idle.value ? { plays: help.plays, cost: help.cost, value, wins: true } : idle;
}

function goesBefore({ active, parties: { length } }: Board, seat: Seat, rival: Seat): boolean {
  return (seat - active + length) % length < (rival - active + length) % length;
}

/** How likely a rival is to find this much power in a hand of that size, and to pay for it. */
function chanceToFind(need: number, handSize: number): number {
  if (need <= 0) return 1;
  return handSize === 0 ? 0 : 0.65 * Math.max(0, 1 - (need - 1) / (1 + 0.8 * handSize));
}

/** The cheapest way to add at least `need` to what is chosen so far, if there is one cheaper than `best`. */
function cheapestHelp(
  hand: readonly CardId[],
  helpers: readonly Tried[],
  gainOf: (helper: Tried) => number,
  need: number,
  chosen: Help,
  best: Help | undefined,
): Help | undefined {
  if (best && chosen.cost >= best.cost) return undefined;
  if (need <= 0) return chosen;
  const open = helpers.filter(({ play }) => canAdd(hand, chosen.plays, play));
  if (open.length === 0) return undefined;
  // Either one card finishes the job, or the best value for its cost goes in and the rest is found again.
  const finishers = open.filter((each) => gainOf(each) >= need);
  const finished =
    finishers.length > 0
      ? adding(
          chosen,
          maxBy(finishers, ({ cost }) => -cost),
        )
      : undefined;
  const quick = finished && (!best || finished.cost < best.cost) ? finished : undefined;
  const partial = open.filter((each) => gainOf(each) < need);
  if (partial.length === 0) return quick;
  const next = maxBy(partial, (each) => gainOf(each) / Math.max(EFFORT, each.cost));
  return cheapestHelp(hand, open, gainOf, need - gainOf(next), adding(chosen, next), quick ?? best) ?? quick;
}

function adding({ plays, cost }: Help, helper: Tried): Help {
  return { plays: [...plays, helper.play], cost: cost + helper.cost };
}

function canAdd(hand: readonly CardId[], chosen: readonly Play[], play: Play): boolean {
  if (play.type === 'use' && chosen.includes(play)) return false;
  const spent = cardSpentBy(play);
  if (spent === undefined) return true;
  return countBy(chosen, (each) => cardSpentBy(each) === spent) < countBy(hand, (card) => card === spent);
}
