import type { JSX } from 'preact';
import { counted } from '../../../../rules/core/words.ts';
import { Sheet } from '../../../ui/Sheet.tsx';
import { DeskCard } from './Cards.tsx';
import type { Desk } from './desk.ts';
import styles from './Play.module.css';

export default function DiscardsSheet({ desk, onClose }: { desk: Desk; onClose(): void }): JSX.Element {
  const { deckSize, table } = desk.view;
  return (
    <Sheet title="The dungeon" onClose={onClose}>
      <p>
        {counted(deckSize, 'card')} in the deck, and {table.discards.length} in the discard pile, topmost first.
      </p>
      <div class={styles.cards}>
        {table.discards.toReversed().map((card, index) => (
          <DeskCard key={index} desk={desk} card={card} zone="elsewhere" />
        ))}
      </div>
    </Sheet>
  );
}
