import type { JSX } from 'preact';
import { POWER_UP_IDS, POWER_UPS } from '../../../../rules/hexfall/engine/content.ts';
import { FACES, resultsOf } from '../../../../rules/hexfall/engine/odds.ts';
import type { Check, Siege } from '../../../../rules/hexfall/engine/state.ts';
import { Art } from '../../../ui/Art.tsx';
import styles from './Screen.module.css';

/** A real die: six buttons, each showing what that face would do. */
export function Dice({
  siege,
  check,
  onRoll,
}: {
  siege: Siege;
  check: Check;
  onRoll(face: number): void;
}): JSX.Element {
  return (
    <fieldset class={styles.dice} aria-label="The face rolled">
      {FACES.map((face) => {
        const results = resultsOf(siege, check, face);
        const powerUp = check.for === 'loot' && POWER_UP_IDS[face - 1];
        return (
          <button key={face} type="button" aria-label={`${face}: ${results.join(', ')}`} onClick={() => onRoll(face)}>
            <b class="figure">
              {face}
              {powerUp && <Art set="hexfall" name={POWER_UPS[powerUp].icon} />}
            </b>
            <small>{results.join(' ')}</small>
          </button>
        );
      })}
    </fieldset>
  );
}
