import type { JSX } from 'preact';
import { at } from '../../../../rules/core/lists.ts';
import type { Victory } from '../../../../rules/heroes-fall/engine/verdict.ts';
import { playRematchOf } from '../../../../rules/heroes-fall/rematch.ts';
import Finale from '../shared/Finale.tsx';
import type { PlaySession } from '../shared/sessions.ts';
import { DeskCard } from './Cards.tsx';
import type { Desk } from './desk.ts';
import { Parties } from './Parties.tsx';
import styles from './Play.module.css';

/** The boss or the full party, the cards that won it, and each party's meter as the last encounter was judged. */
export default function PlayEnding({
  session,
  desk,
  victory,
}: {
  session: PlaySession;
  desk: Desk;
  victory: Victory;
}): JSX.Element {
  const { board, names, round, first } = desk.view.table;
  const bosses = victory.by === 'boss' ? board.encounter.filter(({ card }) => desk.cards(card).kind === 'boss') : [];
  const { members, allies } = at(board.parties, victory.seat);
  return (
    <Finale
      session={session}
      victory={victory}
      names={names}
      round={round}
      boss={bosses[0] && desk.cards(bosses[0].card).name}
      rematch={(lineup) => playRematchOf(session.options, first, lineup)}
    >
      <section class={`${styles.cards} ${styles.decisive}`} aria-label="What decided it">
        {bosses.map(({ card }, index) => (
          <DeskCard key={index} desk={desk} card={card} zone="elsewhere" isSpent note="defeated" />
        ))}
        {members.map(({ hero, level }) => (
          <DeskCard key={hero} desk={desk} card={hero} level={level} zone="elsewhere" />
        ))}
        {[...members.flatMap(({ relic }) => relic ?? []), ...allies].map((card, index) => (
          <DeskCard key={`${index} ${card}`} desk={desk} card={card} zone="elsewhere" />
        ))}
      </section>
      <Parties desk={desk} />
    </Finale>
  );
}
