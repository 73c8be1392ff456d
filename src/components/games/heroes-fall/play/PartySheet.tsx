import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { counted, listed } from '../../../../rules/core/words.ts';
import { levelsLeft } from '../../../../rules/heroes-fall/engine/board.ts';
import { powersText } from '../../../../rules/heroes-fall/engine/powers.ts';
import { influencesOn } from '../../../../rules/heroes-fall/engine/totals.ts';
import { Why } from '../../../shell/Why.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { CardRow } from './Cards.tsx';
import type { Desk } from './desk.ts';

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
      {party.members.map(({ hero, level, relic }) => (
        <section key={hero} class="stack">
          <h3 class="eyebrow">Level {level}</h3>
          <CardRow desk={desk} card={hero} level={level} zone="elsewhere" />
          {relic !== null && <CardRow desk={desk} card={relic} zone="elsewhere" />}
        </section>
      ))}
      {party.allies.length > 0 && (
        <section class="stack">
          <h3 class="eyebrow">Allies</h3>
          {party.allies.map((ally, index) => (
            <CardRow key={index} desk={desk} card={ally} zone="elsewhere" />
          ))}
        </section>
      )}
      {atWork.length > 0 && <p class="muted small">Abilities at work in this encounter: {listed(atWork)}.</p>}
    </Sheet>
  );
}
