import type { CardId, Seat } from '../../../../rules/core/contract.ts';
import type { Catalogue } from '../../../../rules/tenefyr/cards/catalogue.ts';
import type { Move, Tenefyr } from '../../../../rules/tenefyr/engine/state.ts';
import type { PlaySession } from '../shared/sessions.ts';
import type { Faces } from './faces.ts';

/** What a sheet over the game shows. */
export type Subject =
  | { readonly card: CardId }
  | { readonly seat: Seat }
  | { readonly site: number }
  | { readonly forced: readonly Forced[] };

/** A card that an enemy's rule made a hero discard. */
export interface Forced {
  readonly seat: Seat;
  readonly card: CardId;
}

/** What every part of the play screen draws from. */
export interface Desk {
  readonly session: PlaySession;
  readonly cards: Catalogue;
  readonly faces: Faces;
  /** Each seat's, as CSS. */
  readonly colours: readonly string[];
  /** As far as the director has got. */
  readonly view: Tenefyr;
  readonly moves: readonly Move[];
  inspect(subject: Subject): void;
}

/** What dropping a card on each place does, for those of the moves that are on offer. */
export function dropsOf(
  { session, moves }: Desk,
  placeOf: (move: Move) => string | false | undefined,
): Record<string, () => void> | undefined {
  const drops = moves.flatMap((move) => {
    const place = placeOf(move);
    return place ? [[place, () => session.play(move)] as const] : [];
  });
  return drops.length > 0 ? Object.fromEntries(drops) : undefined;
}
