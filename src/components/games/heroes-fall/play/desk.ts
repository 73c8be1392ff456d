import type { CardId } from '../../../../rules/core/contract.ts';
import type { Catalogue } from '../../../../rules/heroes-fall/cards/catalogue.ts';
import type { Move, Step, View } from '../../../../rules/heroes-fall/engine/state.ts';
import type { Totals } from '../../../../rules/heroes-fall/engine/totals.ts';
import type { Faces } from './faces.ts';

/** Where a card was tapped, which decides what can be done with it. */
export type Zone = 'hand' | 'encounter' | 'party' | 'bench' | 'elsewhere';

/** What every part of the play screen draws from. */
export interface Desk {
  readonly cards: Catalogue;
  readonly faces: Faces;
  /** As far as the director has played it. */
  readonly view: View;
  readonly totals: Totals;
  readonly step: Step | undefined;
  /** Empty unless a person is choosing. An ability that would do nothing is left out. */
  readonly moves: readonly Move[];
  play(move: Move): void;
  inspect(card: CardId, zone: Zone): void;
}

/** The offered moves that a tap on this card leads to. A hero stands for its relic too. */
export function movesFor(moves: readonly Move[], card: CardId, zone: Zone): Move[] {
  return moves.filter((move) => {
    switch (move.type) {
      case 'recruit':
        return zone === 'bench' && move.hero === card;
      case 'level':
      case 'use':
        return zone === 'party' && move.hero === card;
      case 'claim':
        return zone === 'encounter' && move.card === card;
      default:
        return zone === 'hand' && 'card' in move && move.card === card;
    }
  });
}
