/** Why a card cannot be played. Only what is face up is read, so no answer tells what a hand holds. */
import type { Obstacle as AnyObstacle, CardId, Seat } from '../../core/contract.ts';
import { isEqual } from '../../core/json.ts';
import { at } from '../../core/lists.ts';
import { type Catalogue, fits } from '../cards/catalogue.ts';
import { targetsOf } from '../engine/effects.ts';
import type { RuleId } from '../engine/events.ts';
import { foresee } from '../engine/plays.ts';
import type { Move, Play, Table, View } from '../engine/state.ts';
import { totalsOf } from '../engine/totals.ts';

export type Obstacle = AnyObstacle<RuleId>;

const OUT_OF_TURN: Obstacle = {
  text: 'Cards and abilities are played on your turn, once everyone has declared.',
  rule: 'turns',
};

function seatOnTurn({ steps }: Table): Seat | undefined {
  const step = steps.at(-1);
  return step?.step === 'turn' ? step.seat : undefined;
}

export function obstacleTo(cards: Catalogue, table: Table, play: Play): Obstacle | undefined {
  const seat = seatOnTurn(table);
  if (seat === undefined) return OUT_OF_TURN;
  if (play.type === 'use') return whyNotUse(cards, table, seat, play.card);
  return whyNotPlay(cards, table, seat, play.card);
}

/** For a card in hand. */
export function whyNotPlay(cards: Catalogue, table: Table, seat: Seat, card: CardId): Obstacle | undefined {
  if (seatOnTurn(table) !== seat) return OUT_OF_TURN;
  const entry = cards(card);
  const { stance, members } = at(table.board.parties, seat);
  if (stance === 'loot' && entry.kind !== 'trap') {
    return { text: 'A looter may play only traps and abilities.', rule: 'looter-plays' };
  }
  const isMisfit = entry.kind === 'relic' && !members.some(({ hero }) => fits(entry, cards(hero)));
  return isMisfit ? { text: 'None of your heroes shares a power with it.', rule: 'matching' } : undefined;
}

/** For a hero or an equipped relic that is known not to be usable now. */
export function whyNotUse(cards: Catalogue, table: Table, seat: Seat, card: CardId): Obstacle | undefined {
  const member = at(table.board.parties, seat).members.find(({ hero, relic }) => hero === card || relic === card);
  if (!member || !cards(card).usable) return undefined;
  if (seatOnTurn(table) !== seat) return OUT_OF_TURN;
  const isHero = card === member.hero;
  const isUsed = isHero ? member.heroUsed : member.relicUsed;
  return {
    text: isUsed ? 'It has been used in this encounter.' : 'It could do nothing now, or its cost cannot be met.',
    rule: isHero ? 'hero-abilities' : 'relic-abilities',
  };
}

/** An ability that may be used, but that would do nothing as things stand. */
export function isIdle(cards: Catalogue, { table, seat, handSizes }: View, move: Move): boolean {
  if (move.type !== 'use') return false;
  const { board, discards } = table;
  const source = cards(move.card);
  const after = foresee(cards, board, seat, move);
  const ability = source.onUse;
  if (!ability) {
    const [was, is] = [totalsOf(cards, board), totalsOf(cards, after)];
    // A ward is worth having before a trap comes. A looter's own powers count for nothing.
    if (source.whileUsed?.effect.kind === 'ward') return was.margins[seat] === null;
    return was.margins[seat] === null ? isEqual(was.margins, is.margins) : isEqual(was, is);
  }
  const { effect } = ability;
  switch (effect.kind) {
    case 'banish':
    case 'snatch':
      return after.encounter.length === board.encounter.length;
    case 'rout':
      return after.parties.every(({ allies }, each) => allies.length === at(board.parties, each).allies.length);
    case 'recover':
      return !discards.some((card) => cards(card).kind === effect.what);
    case 'discard':
      return targetsOf(cards, board, { source, ability, owner: seat }, effect.who).every(
        (each) => handSizes[each] === 0,
      );
    default:
      return false;
  }
}
