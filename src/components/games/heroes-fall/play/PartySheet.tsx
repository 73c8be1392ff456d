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
import type { Scene } from './desk.ts';

interface Props {
  scene: Scene;
  seat: Seat;
  onClose(): void;
}

/** Everything face up in one party, and what it adds up to. */
export default function PartySheet({ scene, seat, onClose }: Props): JSX.Element {
  const { cards, view, totals } = scene;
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
          <CardRow scene={scene} card={hero} level={level} zone="elsewhere" />
          {relic !== null && <CardRow scene={scene} card={relic} zone="elsewhere" />}
        </section>
      ))}
      {party.allies.length > 0 && (
        <section class="stack">
          <h3 class="eyebrow">Allies</h3>
          {party.allies.map((ally, index) => (
            <CardRow key={index} scene={scene} card={ally} zone="elsewhere" />
          ))}
        </section>
      )}
      {atWork.length > 0 && <p class="muted small">Abilities at work in this encounter: {listed(atWork)}.</p>}
    </Sheet>
  );
}
