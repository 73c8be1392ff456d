import type { JSX } from 'preact';
import { capitalised } from '../../../../rules/core/words.ts';
import { POWER_ICONS } from '../../../../rules/heroes-fall/cards/symbols.ts';
import { POWERS } from '../../../../rules/heroes-fall/engine/powers.ts';
import { highest, testedPowers, testedText } from '../../../../rules/heroes-fall/engine/verdict.ts';
import { Pile } from '../../../tabletop/Pile.tsx';
import { Art } from '../../../ui/Art.tsx';
import powerStyles from '../shared/Powers.module.css';
import { PowerIcon } from '../shared/Powers.tsx';
import type { Desk } from './desk.ts';
import styles from './Play.module.css';

/** The encounter's totals, with the one to beat set large, between the deck and the discards. */
export function ToBeat({ desk, onBrowse }: { desk: Desk; onBrowse(): void }): JSX.Element {
  const { view, totals, faces } = desk;
  const { discards, board } = view.table;
  const { encounter } = totals;
  const tested = board.encounter.length > 0 ? testedPowers(encounter) : [];
  const top = discards.at(-1);
  return (
    <div class={styles.toBeat}>
      <Pile name="Dungeon deck" count={view.deckSize} face={faces.back} place="deck" onTap={onBrowse} />
      <section class={`${styles.totals} inked`} aria-label="The encounter’s totals">
        {tested[0] && (
          <>
            {POWERS.filter((power) => !tested.includes(power)).map((power) => (
              <span key={power} class={styles.lesser} data-tie={tested.length > 1}>
                <PowerIcon power={power} />
                {encounter[power]}
              </span>
            ))}
            <span class={`${styles.tested} ${powerStyles[tested[0]]}`} data-place="to beat">
              {tested.map((power) => (
                <Art key={power} set="heroes-fall" name={POWER_ICONS[power]} />
              ))}
              <b key={highest(encounter)} class="figure pops">
                {highest(encounter)}
              </b>
              <small>
                <span>{tested.length === POWERS.length ? 'Any power' : capitalised(testedText(encounter))} </span>to
                beat
              </small>
            </span>
          </>
        )}
      </section>
      <Pile
        name="Discard pile"
        count={discards.length}
        face={top === undefined ? undefined : faces.of(top)}
        place="discards"
        onTap={onBrowse}
      />
    </div>
  );
}
