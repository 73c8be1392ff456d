/** What every part of the play screen is handed. */
import { type Signal, useSignal } from '@preact/signals';
import type { CardId, Seat } from '../../../../rules/core/contract.ts';
import { type Catalogue, catalogueOf } from '../../../../rules/hero-realms/cards/catalogue.ts';
import type { Move, View } from '../../../../rules/hero-realms/engine/state.ts';
import { isWorthUsing, type Obstacle } from '../../../../rules/hero-realms/text/obstacles.ts';
import type { PlaySession } from '../shared/sessions.ts';
import type { Offer } from '../shared/Tile.tsx';

/** A card opened in a sheet, with what can be done with it or why nothing can. */
export interface Inspection {
  readonly card: CardId;
  readonly moves: readonly Move[];
  readonly obstacle?: Obstacle;
}

export interface Desk {
  readonly session: PlaySession;
  readonly view: View;
  readonly cards: Catalogue;
  /** What the viewer may do now, which is nothing while another seat chooses. */
  readonly moves: readonly Move[];
  /** The viewer is in their Main Phase, and not in the middle of an effect. */
  readonly isFree: boolean;
  /** While on, a tap reads a card and does nothing with it. */
  readonly isReading: Signal<boolean>;
  readonly inspected: Signal<Inspection | undefined>;
  readonly browsed: Signal<Seat | 'market' | undefined>;
}

export function useDesk(session: PlaySession): Desk {
  const moves = session.choice?.moves ?? [];
  return {
    session,
    view: session.view,
    cards: catalogueOf(session.content),
    moves,
    isFree: moves.some(({ type }) => type === 'end'),
    isReading: useSignal(false),
    inspected: useSignal(undefined),
    browsed: useSignal(undefined),
  };
}

/** The moves of some types that name a card. */
export function movesWith({ moves }: Desk, card: CardId, ...types: Move['type'][]): Move[] {
  return moves.filter((move) => types.includes(move.type) && 'card' in move && move.card === card);
}

const VERBS: Partial<Record<Move['type'], string>> = {
  play: 'Play',
  use: 'Use',
  buy: 'Buy',
  'attack-champion': 'Stun',
  stun: 'Stun',
  discard: 'Discard',
  cull: 'Sacrifice',
  prepare: 'Prepare',
  recall: 'Recall',
  bequeath: 'Leave',
};

/** How a tile looks and acts. One tap makes a card's only move; a choice, a sacrifice or no move opens the card. */
export function offerOf(desk: Desk, card: CardId, moves: readonly Move[], obstacle?: Obstacle): Offer {
  const { session, cards, view } = desk;
  function inspect(): void {
    desk.inspected.value = { card, moves, obstacle: moves.length === 0 ? obstacle : undefined };
  }
  const useful = moves.filter((move) => move.type !== 'use' || isWorthUsing(cards, view, desk.moves, move));
  const [first] = useful;
  if (!first) return { look: moves.length > 0 ? 'open' : undefined, onTap: inspect };
  if (desk.isReading.value) return { look: 'lit', onTap: inspect };
  return {
    verb: VERBS[first.type],
    asks: useful.length > 1,
    look: 'lit',
    onTap: useful.length > 1 ? inspect : () => session.play(first),
    onHold: inspect,
  };
}
