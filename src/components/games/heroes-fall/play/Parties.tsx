import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { levelsLeft, levelsOf } from '../../../../rules/heroes-fall/engine/board.ts';
import { shownMargins } from '../../../../rules/heroes-fall/engine/totals.ts';
import { Art } from '../../../ui/Art.tsx';
import { Margin } from '../shared/Powers.tsx';
import type { Desk } from './desk.ts';
import styles from './Play.module.css';

/** Every seat's live margin, progress and allies. */
export function Parties({ desk, onOpen }: { desk: Desk; onOpen(seat: Seat): void }): JSX.Element {
  const { cards, view, step } = desk;
  const { board, names, round, outcome } = view.table;
  // A new level does not change the margins of the encounter that won it.
  const margins = outcome?.round === round ? outcome.margins : shownMargins(cards, board);
  return (
    <section class={styles.parties} aria-label="Players">
      {board.parties.map((party, seat) => {
        const levels = levelsOf(party);
        const isUndecided = party.stance === 'undecided';
        return (
          <button
            key={seat}
            type="button"
            class={`${styles.party} ${isUndecided ? styles.undecided : ''}`}
            aria-current={step && 'seat' in step && step.seat === seat}
            onClick={() => onOpen(seat)}
          >
            <span class={styles.heading}>
              <b class="clipped">{names[seat]}</b>
              {party.stance === 'fight' && <Art name="crossed-swords" label="fights" />}
              {isUndecided && round > 0 && <span class="unseen">has not declared</span>}
              {party.allies.map((ally, index) => (
                <Art key={index} set="heroes-fall" name={cards(ally).card.icon} label={ally} class="pops warning" />
              ))}
            </span>
            {round > 0 && <Margin margin={margins[seat] ?? null} />}
            <small class="muted">
              <span class={board.parties.length > 2 ? 'unseen' : undefined}>levels </span>
              {levels}/{levels + levelsLeft(cards, party)} · {counted(at(view.handSizes, seat), 'card')}
            </small>
            <progress value={levels} max={levels + levelsLeft(cards, party) || 1} aria-hidden />
          </button>
        );
      })}
    </section>
  );
}
