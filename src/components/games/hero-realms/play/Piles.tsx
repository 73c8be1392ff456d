/** Cards that are not spread out: piles, and a hand seen from behind. */
import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at, range } from '../../../../rules/core/lists.ts';
import type { Catalogue } from '../../../../rules/hero-realms/cards/catalogue.ts';
import { isAlive } from '../../../../rules/hero-realms/engine/formats.ts';
import { deckSizeOf } from '../../../../rules/hero-realms/engine/state.ts';
import { Glimpse } from '../../../tabletop/Card.tsx';
import { Pile } from '../../../tabletop/Pile.tsx';
import { memo } from '../../../ui/memo.tsx';
import { backFor, ownedFaceFor } from '../shared/faces.ts';
import type { Desk } from './desk.ts';
import styles from './Seats.module.css';

/** A player's deck and discard pile. */
export function Piles({ desk: { staged, cards, browsed }, seat }: { desk: Desk; seat: Seat }): JSX.Element {
  const whose = seat === staged.seat && !staged.isPublic ? 'Your' : `${staged.names[seat]}’s`;
  const count = isAlive(staged, seat) ? deckSizeOf(staged, seat) : 0;
  const { discard } = at(staged.players, seat);
  const top = discard.at(-1);
  function browse(): void {
    browsed.value = seat;
  }
  return (
    <div class={styles.piles}>
      <Pile name={`${whose} deck`} count={count} face={backFor(cards)} place={`deck ${seat}`} onTap={browse} />
      <Pile
        name={`${whose} discard pile`}
        count={discard.length}
        face={top === undefined ? undefined : ownedFaceFor(cards.of(top).card)}
        place={`discard ${seat}`}
        onTap={browse}
      />
    </div>
  );
}

const MOST_BACKS = 9;

/** A rival's hand. */
export const Backs = memo(({ cards, seat, count }: { cards: Catalogue; seat: Seat; count: number }): JSX.Element => {
  const shown = Math.min(count, MOST_BACKS);
  return (
    <span class={styles.backs} data-place={`hand ${seat}`}>
      {range(shown).map((index) => (
        <span key={index} style={{ '--out': (index - (shown - 1) / 2) * Math.min(1, 5 / shown) }}>
          <Glimpse face={backFor(cards)} />
        </span>
      ))}
    </span>
  );
});
