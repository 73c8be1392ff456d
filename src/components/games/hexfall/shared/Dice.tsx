import type { JSX } from 'preact';
import { FACES, resultsOf } from '../../../../rules/hexfall/engine/odds.ts';
import type { Check, Siege } from '../../../../rules/hexfall/engine/state.ts';
import pips from '../../../tabletop/Die.module.css';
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
        return (
          <button key={face} type="button" aria-label={`${face}: ${results.join(', ')}`} onClick={() => onRoll(face)}>
            <i class={pips.die} data-pips={face} />
            <small>{results.join(' ')}</small>
          </button>
        );
      })}
    </fieldset>
  );
}
