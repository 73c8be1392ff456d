/** Cards that are not spread out: piles, and a hand seen from behind. */
import type { ComponentProps, JSX } from 'preact';
import type { CardId, Seat } from '../../../../rules/core/contract.ts';
import { at, range } from '../../../../rules/core/lists.ts';
import type { Catalogue } from '../../../../rules/hero-realms/cards/catalogue.ts';
import { isAlive } from '../../../../rules/hero-realms/engine/formats.ts';
import { deckSizeOf } from '../../../../rules/hero-realms/engine/state.ts';
import { Glimpse } from '../../../tabletop/Card.tsx';
import { Pile } from '../../../tabletop/Pile.tsx';
import { memo } from '../../../ui/memo.tsx';
import { backFor, faceFor } from '../shared/faces.ts';
import type { Desk } from './desk.ts';
import styles from './Seats.module.css';

interface FaceUpProps extends Omit<ComponentProps<typeof Pile>, 'count' | 'face'> {
  cards: Catalogue;
  pile: readonly CardId[];
}

export function FaceUpPile({ cards, pile, ...rest }: FaceUpProps): JSX.Element {
  const top = pile.at(-1);
  return <Pile count={pile.length} face={top === undefined ? undefined : faceFor(cards.of(top).card)} {...rest} />;
}

/** A player's deck and discard pile. */
export function Piles({ desk: { staged, cards, browsed }, seat }: { desk: Desk; seat: Seat }): JSX.Element {
  const whose = seat === staged.seat && !staged.isPublic ? 'Your' : `${staged.names[seat]}’s`;
  const count = isAlive(staged, seat) ? deckSizeOf(staged, seat) : 0;
  const { discard } = at(staged.players, seat);
  function browse(): void {
    browsed.value = seat;
  }
  return (
    <div class={styles.piles}>
      <Pile name={`${whose} deck`} count={count} face={backFor(cards)} place={`deck ${seat}`} onTap={browse} />
      <FaceUpPile
        name={`${whose} discard pile`}
        cards={cards}
        pile={discard}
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
