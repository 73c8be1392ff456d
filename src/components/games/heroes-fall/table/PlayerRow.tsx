import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { capitalised, signed } from '../../../../rules/core/words.ts';
import { iconCount, POWERS } from '../../../../rules/heroes-fall/engine/powers.ts';
import { testedPowers, winnersByMargin } from '../../../../rules/heroes-fall/engine/verdict.ts';
import { marginsOf, shownMargin, totalOf } from '../../../../rules/heroes-fall/table/state.ts';
import { Margin, PowerIcon } from '../shared/Powers.tsx';
import type { TableSession } from '../shared/sessions.ts';
import type { Field } from './Keypad.tsx';
import styles from './Table.module.css';

const PLACES = ['1st', '2nd', '3rd', '4th', '5th', '6th'];

interface Props {
  session: TableSession;
  seat: Seat;
  field: Field | undefined;
  onField(field: Field): void;
  onOpen(): void;
}

export function PlayerRow({ session, seat, field, onField, onOpen }: Props): JSX.Element {
  const { view: state } = session;
  const player = at(state.players, seat);
  const { name, levels, goal, loots, bonus, party } = player;
  const total = totalOf(player);
  const margins = marginsOf(state);
  const winners = state.revealed ? winnersByMargin(margins, state.active) : [];
  const place = winners.length > 1 && !state.boss ? PLACES[winners.indexOf(seat)] : undefined;
  const tested = state.revealed && !loots ? testedPowers(state.encounter) : [];
  const isBlank = iconCount(party) === 0;

  return (
    <li class={`${styles.player} ${state.levelling[0] === seat ? styles.lit : ''}`} aria-label={name}>
      <button type="button" class={styles.who} onClick={onOpen}>
        <span class={styles.name}>
          <b class="clipped">{name}</b>
          {seat === state.active && <small class="warning">active</small>}
        </span>
        {(state.revealed || loots) && <Margin margin={shownMargin(player, state.encounter)} />}
        <small class="muted">
          {levels} of {goal} levels{place && <b> · {place} relic</b>}
        </small>
      </button>
      <span class={styles.cells}>
        {POWERS.map((power) => (
          <button
            key={power}
            type="button"
            class={`button ${styles.cell} ${tested.includes(power) ? styles.lit : ''}`}
            aria-label={`${name}’s ${capitalised(power)}: ${total[power]}`}
            aria-pressed={field?.seat === seat && field.power === power}
            onClick={() =>
              onField(isBlank ? { mode: 'party', seat, power, isFilling: true } : { mode: 'add', seat, power })
            }
          >
            <span>
              <PowerIcon power={power} />
              {bonus[power] !== 0 && <small>{signed(bonus[power])}</small>}
            </span>
            <span key={total[power]} class="figure pops">
              {total[power]}
            </span>
          </button>
        ))}
        <button
          type="button"
          class={`button small ${styles.cell}`}
          aria-label={`${name} loots`}
          aria-pressed={loots}
          onClick={() => session.play({ type: loots ? 'fight' : 'loot', seat })}
        >
          Loot
        </button>
      </span>
    </li>
  );
}
