import type { JSX } from 'preact';
import { at } from '../../../../rules/core/lists.ts';
import { GIFT_COST } from '../../../../rules/hero-realms/engine/main-phase.ts';
import type { Move } from '../../../../rules/hero-realms/engine/state.ts';
import { labelOf } from '../../../../rules/hero-realms/text/labels.ts';
import { describeOption, headingOf } from '../../../../rules/hero-realms/text/wording.ts';
import { Why } from '../../../shell/Why.tsx';
import CardSheet from '../shared/CardSheet.tsx';
import type { Desk, Inspection } from './desk.ts';

const PLACES = { discard: '', deck: ', onto your deck', hand: ', into your hand' };

function wordsFor({ cards, view }: Desk, move: Move): string {
  if (!('card' in move)) return labelOf(cards, view, move);
  const { card, cost, defense, plays } = cards.of(move.card);
  switch (move.type) {
    case 'use':
      return `${headingOf(card, move.slot)}: ${describeOption(at(card[move.slot] ?? [], move.option))}`;
    case 'play':
      return plays.length > 1 ? `Play: ${describeOption(at(card.primary ?? [], move.option))}` : 'Play';
    case 'buy':
      return `Buy for ${cost} gold${PLACES[move.to]}`;
    case 'attack-champion':
      return `Stun for ${defense} combat`;
    case 'give':
      return `Pass to ${view.names[move.seat]} for ${GIFT_COST} gold`;
    default:
      return labelOf(cards, view, move);
  }
}

/** A card's face, with a button for each thing that can be done with it. */
export default function Inspector({
  desk,
  inspection: { card, moves, obstacle },
}: {
  desk: Desk;
  inspection: Inspection;
}): JSX.Element {
  function close(): void {
    desk.inspected.value = undefined;
  }
  const buttons = moves.map((move, index) => (
    <button
      key={index}
      type="button"
      class="button primary"
      onClick={() => {
        close();
        desk.session.play(move);
      }}
    >
      {wordsFor(desk, move)}
    </button>
  ));
  return (
    <CardSheet card={desk.cards.of(card).card} onClose={close} actions={buttons.length > 0 ? buttons : undefined}>
      {obstacle && (
        <p class="warning">
          {obstacle.text} <Why rule={obstacle.rule} />
        </p>
      )}
    </CardSheet>
  );
}
