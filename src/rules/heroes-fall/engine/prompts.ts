import type { Choice, Prompt, Seat } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import { drawFrom } from '../../core/piles.ts';
import type { Catalogue } from '../cards/catalogue.ts';
import { hasBoss, levelsLeft } from './board.ts';
import { distinct, playsOf } from './plays.ts';
import type { Move, State, TurnStep } from './state.ts';
import { totalsOf } from './totals.ts';
import { isWin, victoryOf } from './verdict.ts';

export const PASS: Move = { type: 'pass' };
const DECLARATIONS: readonly Move[] = [{ type: 'fight' }, { type: 'loot' }];

export function promptOf(cards: Catalogue, state: State): Prompt<Move> {
  const { table, hands, deck } = state;
  const step = table.steps.at(-1);
  if (!step) return { kind: 'over', scores: hands.map((_, seat) => (seat === table.victory?.seat ? 1 : 0)) };
  switch (step.step) {
    case 'deal-hero':
      return { kind: 'draw', pile: 'heroes', from: table.bench };
    case 'draw':
    case 'reveal':
      return drawFrom('dungeon', deck);
    case 'first-player':
      return { kind: 'roll', sides: hands.length, purpose: 'first player' };
    case 'recruit':
      return choice(
        step.seat,
        table.bench.map((hero) => ({ type: 'recruit', hero })),
      );
    case 'starting-level':
    case 'level': {
      const { members } = at(table.board.parties, step.seat);
      const learners = members.filter(({ hero, level }) => level < cards(hero).levels.length);
      return choice(
        step.seat,
        learners.map(({ hero }) => ({ type: 'level', hero })),
      );
    }
    case 'declare':
      return choice(step.seat, DECLARATIONS);
    case 'discard':
      return choiceFromHand(
        state,
        step.seat,
        distinct(at(hands, step.seat)).map((card) => ({ type: 'discard', card })),
      );
    case 'claim': {
      const relics = table.board.encounter.map(({ card }) => card).filter((card) => cards(card).kind === 'relic');
      const claims = distinct(relics).map((card): Move => ({ type: 'claim', card }));
      // Nothing limits a hand, so a lone relic is always worth taking.
      return choice(step.seat, [...claims, { type: 'leave-relics' }], claims.length === 1 ? claims[0] : undefined);
    }
    case 'turn': {
      const moves: Move[] = playsOf(cards, table.board, step.seat, at(hands, step.seat));
      moves.push(PASS);
      return isSettled(cards, state, step) ? choice(step.seat, moves, PASS) : choiceFromHand(state, step.seat, moves);
    }
    default:
      throw new Error(`"${step.step}" needs no input`);
  }
}

function choice(seat: Seat, moves: readonly Move[], suggested?: Move, isPrivate = false): Choice<Move> {
  return { kind: 'choice', seat, moves, suggested: moves.length === 1 ? moves[0] : suggested, isPrivate };
}

/** Everyone can see that a hand is empty, so only then is there no secret in what it offers. */
function choiceFromHand({ hands }: State, seat: Seat, moves: readonly Move[]): Choice<Move> {
  return choice(seat, moves, undefined, at(hands, seat).length > 0);
}

/** The seat ended its turn and everyone else has passed, so it is asked again only if it stands to lose. */
function isSettled(
  cards: Catalogue,
  { table: { board } }: State,
  { seat, passes, opening, played }: TurnStep,
): boolean {
  if (opening || played || passes < board.parties.length - 1) return false;
  if (board.parties.length === 1) return true;
  const { margins } = totalsOf(cards, board);
  const left = board.parties.map((party) => levelsLeft(cards, party));
  const victor = victoryOf(margins, board.active, false, left)?.seat ?? seat;
  return !hasBoss(cards, board) && victor === seat && (margins[seat] === null || isWin(margins[seat]));
}
