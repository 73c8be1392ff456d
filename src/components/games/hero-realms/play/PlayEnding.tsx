import type { JSX } from 'preact';
import { isFact } from '../../../../rules/core/events.ts';
import { at, unique } from '../../../../rules/core/lists.ts';
import { sidesOf, winnerOf } from '../../../../rules/hero-realms/engine/formats.ts';
import { Spread } from '../../../tabletop/Spread.tsx';
import { Opened } from '../../../ui/Opened.tsx';
import Finale from '../shared/Finale.tsx';
import { RealmCard } from '../shared/RealmCard.tsx';
import type { PlaySession } from '../shared/sessions.ts';
import { offerOf, useDesk } from './desk.ts';
import Inspector from './Inspector.tsx';
import styles from './Play.module.css';

const CARDS_A_WING = 2;

/** The last blow, and the dearest of the cards that won. */
export default function PlayEnding({ session }: { session: PlaySession }): JSX.Element {
  const desk = useDesk(session);
  const { view, cards, inspected } = desk;
  const { seats } = at(sidesOf(view), winnerOf(view) ?? 0);
  const best = unique(seats.flatMap((seat) => at(view.players, seat).owned)).sort(
    (left, right) => cards.of(right).cost - cards.of(left).cost,
  );
  const wings = ['The winner’s best cards', 'The next best'].map((label, index) => (
    <Spread key={label} label={label} class={styles.trophies}>
      {best.slice(index * CARDS_A_WING, (index + 1) * CARDS_A_WING).map((card) => (
        <RealmCard key={card} card={cards.of(card).card} {...offerOf(desk, card, [])} />
      ))}
    </Spread>
  ));
  const blow = session.log.flatMap(({ events }) => events.filter(isFact)).findLast((event) => event.type === 'wounded');
  return (
    <>
      <Finale
        session={session}
        every="round"
        how={blow && `The last blow was ${blow.amount}, on turn ${view.turn}.`}
        wings={wings}
      />
      <Opened on={inspected}>{(inspection) => <Inspector desk={desk} inspection={inspection} />}</Opened>
    </>
  );
}
