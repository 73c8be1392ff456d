import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { firstHand } from '../../../../rules/hero-realms/engine/formats.ts';
import { Frame, MenuButton, UndoButton } from '../../../shell/Frame.tsx';
import { Health, sumOf } from '../shared/Health.tsx';
import { ResourceIcon } from '../shared/Icon.tsx';
import { colourOf } from '../shared/seats.ts';
import type { TableSession } from '../shared/sessions.ts';
import { HealthPad } from './HealthPad.tsx';
import { type Enter, lastChangeOf } from './health-entry.ts';
import styles from './Table.module.css';

export interface TableProps {
  session: TableSession;
  enter: Enter;
  onCorrect(seat: Seat): void;
  marketButton: JSX.Element;
}

/** A phone lying flat between two players, with a half facing each. */
export function DuelTable(props: TableProps): JSX.Element {
  return (
    <Frame title="Hero Realms duel" bare>
      <div class={styles.duel}>
        <Half {...props} seat={1} />
        <div class={`${styles.between} actions`}>
          <UndoButton />
          {props.marketButton}
          <MenuButton />
        </div>
        <Half {...props} seat={0} />
      </div>
    </Frame>
  );
}

function Half({ session, enter, onCorrect, seat }: TableProps & { seat: Seat }): JSX.Element {
  const isHealing = useSignal(false);
  const { view: state, log } = session;
  const rival = 1 - seat;
  const [name, health] = [at(state.names, seat), at(state.health, seat)];
  const change = lastChangeOf(log, state, seat);
  const opening = `${seat === state.first ? 'Goes first: draw' : 'Draw'} ${firstHand(state, seat)} cards`;
  const task = isHealing.value ? `Heal ${name}` : `Attack ${state.names[rival]}`;

  function pick(amount: number): void {
    if (isHealing.value) enter('heal', seat, amount);
    else enter('damage', rival, amount);
    isHealing.value = false;
  }

  return (
    <section
      class={`${styles.half} ${seat === 1 ? styles.far : ''}`}
      style={{ '--seat': colourOf(seat) }}
      aria-label={name}
    >
      <div class="row wrap">
        <h2 class="grow clipped">{name}</h2>
        <p class={styles.sum}>{log.length === 0 ? opening : sumOf(health, change)}</p>
      </div>
      <div class={styles.middle}>
        <button
          type="button"
          class={styles.score}
          aria-label={`${name}: ${health} health. Correct it`}
          onClick={() => onCorrect(seat)}
        >
          <Health health={health} change={change} />
        </button>
        <button
          type="button"
          class="button"
          aria-pressed={isHealing.value}
          onClick={() => {
            isHealing.value = !isHealing.value;
          }}
        >
          Heal
        </button>
      </div>
      <p class="row small">
        <ResourceIcon kind={isHealing.value ? 'health' : 'combat'} />
        <span class="grow clipped">{task}</span>
        {!isHealing.value && <b>{state.health[rival]} left</b>}
      </p>
      <HealthPad label={task} lethal={isHealing.value ? undefined : state.health[rival]} onPick={pick} />
    </section>
  );
}
