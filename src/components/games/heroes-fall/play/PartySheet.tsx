import type { JSX } from 'preact';
import type { CardId, Seat } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { counted, listed } from '../../../../rules/core/words.ts';
import { levelsLeft } from '../../../../rules/heroes-fall/engine/board.ts';
import { powersText } from '../../../../rules/heroes-fall/engine/powers.ts';
import { influencesOn } from '../../../../rules/heroes-fall/engine/totals.ts';
import { Why } from '../../../shell/Why.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { DeskCard } from './Cards.tsx';
import type { Desk } from './desk.ts';
import styles from './Play.module.css';

interface Props {
  desk: Desk;
  seat: Seat;
  onClose(): void;
}

/** Everything face up in one party, and what it adds up to. */
export default function PartySheet({ desk, seat, onClose }: Props): JSX.Element {
  const { cards, view, totals } = desk;
  const { board, names } = view.table;
  const party = at(board.parties, seat);
  const atWork = influencesOn(cards, board).map(({ source }) => source.card.name);
  return (
    <Sheet title={at(names, seat)} onClose={onClose}>
      <p>
        <b>{powersText(at(totals.parties, seat))}.</b> {counted(levelsLeft(cards, party), 'level')} to go, and{' '}
        {counted(at(view.handSizes, seat), 'card')} in hand. <Why rule="party-power" />
      </p>
      <div class={styles.cards}>
        {party.members.map(({ hero, level }) => (
          <DeskCard key={hero} desk={desk} card={hero} level={level} note={`level ${level}`} zone="elsewhere" />
        ))}
      </div>
      <Group desk={desk} title="Relics" cards={party.members.flatMap(({ relic }) => relic ?? [])} />
      <Group desk={desk} title="Allies" cards={party.allies} />
      {atWork.length > 0 && <p class="muted small">Abilities at work in this encounter: {listed(atWork)}.</p>}
    </Sheet>
  );
}

function Group({ desk, title, cards }: { desk: Desk; title: string; cards: readonly CardId[] }): JSX.Element | null {
  if (cards.length === 0) return null;
  return (
    <section class="stack">
      <h3 class="eyebrow">{title}</h3>
      <div class={styles.cards}>
        {cards.map((card, index) => (
          <DeskCard key={index} desk={desk} card={card} zone="elsewhere" />
        ))}
      </div>
    </section>
  );
}
