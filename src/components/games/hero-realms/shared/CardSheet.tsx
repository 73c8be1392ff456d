import type { ComponentChildren, JSX } from 'preact';
import { SCREEN_STYLE } from '../../../../print/core/kit.ts';
import { faceOf } from '../../../../print/hero-realms/faces.ts';
import type { Card } from '../../../../rules/hero-realms/cards/cards.ts';
import { readAloud } from '../../../../rules/hero-realms/text/wording.ts';
import { DrawingView } from '../../../print/DrawingView.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import styles from './Sheets.module.css';

interface Props {
  card: Card;
  /** What can be done with it. */
  actions?: ComponentChildren;
  /** Why nothing can. */
  children?: ComponentChildren;
  onClose(): void;
}

/** A card's whole face, as it prints. */
export default function CardSheet({ card, actions, children, onClose }: Props): JSX.Element {
  const face = faceOf(card, SCREEN_STYLE);
  return (
    <Sheet title={card.name} onClose={onClose} actions={actions}>
      {children}
      <div class={styles.face}>
        <DrawingView drawing={face} game="hero-realms" label={readAloud(card)} />
        {face.continuations?.map((drawing, index) => (
          <DrawingView key={index} drawing={drawing} game="hero-realms" label={`${card.name}, continued`} />
        ))}
      </div>
    </Sheet>
  );
}
