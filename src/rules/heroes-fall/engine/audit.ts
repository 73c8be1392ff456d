import { miscounts } from '../../core/audit.ts';
import type { Seat } from '../../core/contract.ts';
import { idOf } from '../../core/design.ts';
import { at, countBy } from '../../core/lists.ts';
import { cardsIn, pileSize } from '../../core/piles.ts';
import { type Content, lacksOf, PARTY_SIZE } from '../cards/cards.ts';
import { type Catalogue, createCatalogue } from '../cards/catalogue.ts';
import type { TableState } from '../table/state.ts';
import { levelsLeft } from './board.ts';
import { deckList } from './setup.ts';
import type { State, Step } from './state.ts';
import { faceUpCards } from './view.ts';

function faults(checks: Record<string, boolean>): string[] {
  return Object.keys(checks).filter((fault) => checks[fault]);
}

export function auditGame(state: State, content: Content): string[] {
  const { table, hands, deck } = state;
  const { board, names, steps, victory, outcome } = table;
  const members = board.parties.flatMap((party) => party.members);
  const seats: Seat[] = [board.active, table.first, victory?.seat ?? 0];
  for (const step of steps) if ('seat' in step) seats.push(step.seat);
  const missing = [
    ...lacksOf(content, table.deckName, names.length),
    ...miscounts(deckList(content, table.deckName), [...faceUpCards(table), ...hands.flat(), ...cardsIn(deck)]),
    ...miscounts(content.heroes.map(idOf), [...table.bench, ...members.map(({ hero }) => hero)]),
    ...faults({
      'The number of players is inconsistent.': [hands, board.parties, outcome?.margins ?? names].some(
        ({ length }) => length !== names.length,
      ),
      'A seat is out of range.': seats.some((seat) => seat >= names.length),
    }),
  ];
  if (missing.length > 0) return missing;

  const cards = createCatalogue(content);
  const waiting = (seat: Seat, ...kinds: Step['step'][]): number =>
    countBy(steps, (step) => kinds.includes(step.step) && 'seat' in step && step.seat === seat);
  return faults({
    'A hero is past full level.': members.some(({ hero, level }) => level > cards(hero).levels.length),
    'A hero holds something that is no relic.': members.some(({ relic }) => relic && cards(relic).kind !== 'relic'),
    'A party is the wrong size.': board.parties.some(
      (party, seat) => party.members.length + waiting(seat, 'recruit', 'deal-hero') !== PARTY_SIZE,
    ),
    'A party is owed levels that it cannot take.':
      !victory &&
      board.parties.some(
        (party, seat) =>
          party.members.length === PARTY_SIZE && levelsLeft(cards, party) <= waiting(seat, 'level', 'starting-level'),
      ),
    'The game has lost its place.': victory ? steps.length > 0 || !outcome : !canGoOn(cards, state),
  });
}

function canGoOn(cards: Catalogue, { table: { steps, board }, hands, deck }: State): boolean {
  const step = steps.at(-1);
  if (!step || (at(steps, 0).step !== 'begin' && at(steps, 0).step !== 'clear')) return false;
  switch (step.step) {
    case 'draw':
    case 'reveal':
      return step.count > 0 && pileSize(deck) > 0;
    case 'discard':
      return step.count > 0 && at(hands, step.seat).length > 0;
    case 'starting-level':
    case 'level':
      return levelsLeft(cards, at(board.parties, step.seat)) > 0;
    case 'turn':
      return step.passes < hands.length;
    default:
      return 'seat' in step || step.step === 'first-player';
  }
}

export function auditTable({ players, active, levelling, claims, victory }: TableState, { heroes }: Content): string[] {
  const levelsOf = (id: string): number => heroes.find((hero) => idOf(hero) === id)?.levels.length ?? 0;
  return faults({
    'A seat is out of range.': [active, victory?.seat ?? 0, ...levelling, ...claims].some(
      (seat) => seat >= players.length,
    ),
    'A hero is unknown, or past full level.': players.some((player) =>
      player.heroes.some(({ hero, level }) => level > levelsOf(hero)),
    ),
    'A party is past full level.': players.some(({ levels, goal }) => goal === 0 || levels > goal),
  });
}
