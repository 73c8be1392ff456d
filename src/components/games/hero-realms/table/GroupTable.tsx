import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at, range } from '../../../../rules/core/lists.ts';
import { listed } from '../../../../rules/core/words.ts';
import {
  bodyName,
  FORMATS,
  isAlive,
  isEmperor,
  isHunter,
  mayTarget,
  openingOf,
  type Roster,
  scoreSeats,
  sideOf,
  targetRule,
  whyNotTarget,
} from '../../../../rules/hero-realms/engine/formats.ts';
import { Frame } from '../../../shell/Frame.tsx';
import { Events, Why } from '../../../shell/Why.tsx';
import { Select } from '../../../ui/Select.tsx';
import { Health, sumOf } from '../shared/Health.tsx';
import { Icon, ResourceIcon } from '../shared/Icon.tsx';
import { colourOf } from '../shared/seats.ts';
import type { TableProps } from './DuelTable.tsx';
import { HealthPad } from './HealthPad.tsx';
import { lastChangeOf } from './health-entry.ts';
import styles from './Table.module.css';

const ANYONE = -1;

/** Who may attack a player, where the format limits it. */
function threatTo(roster: Roster, victim: Seat): string {
  const { format, names } = roster;
  if (!isAlive(roster, victim)) return 'Out';
  if (!isHunter(format) && format !== 'emperor') return '';
  const attackers = range(names.length).filter((seat) => isAlive(roster, seat) && mayTarget(roster, seat, victim));
  return `${isHunter(format) ? 'Hunted by' : 'Open to'} ${listed(attackers.map((seat) => at(names, seat)))}`;
}

/** Three or more players: the victim, then the number. Naming the attacker narrows the victims to theirs. */
export function GroupTable({ session, enter, onCorrect, marketButton }: TableProps): JSX.Element {
  const picked = useSignal<Seat | undefined>(undefined);
  const named = useSignal(ANYONE);
  const isHealing = useSignal(false);
  const { view: state, log, latest } = session;
  const { format } = state;
  const seats = scoreSeats(state);
  const attacker = named.value !== ANYONE && isAlive(state, named.value) ? named.value : undefined;
  const isOffered = (seat: Seat): boolean =>
    isAlive(state, seat) && (isHealing.value || attacker === undefined || mayTarget(state, attacker, seat));
  const offered = seats.filter(isOffered);
  const target = offered.length === 1 ? offered[0] : offered.find((seat) => seat === picked.value);
  const verb = isHealing.value ? 'Heal' : 'Attack';
  const task = target === undefined ? `Tap whom to ${verb.toLowerCase()}` : `${verb} ${bodyName(state, target)}`;

  function choose(seat: Seat): void {
    if (isOffered(seat)) picked.value = seat;
    else if (attacker !== undefined && isAlive(state, seat))
      session.explain(whyNotTarget(state, attacker, seat), targetRule(format));
    else onCorrect(seat);
  }

  function pick(amount: number): void {
    if (target !== undefined) enter(isHealing.value ? 'heal' : 'damage', target, amount);
    isHealing.value = false;
  }

  return (
    <Frame title={FORMATS[format].title} subtitle="Hero Realms">
      <div class={styles.group}>
        <div class={styles.scores} data-format={format} data-count={seats.length}>
          {seats.map((seat, index) => {
            const health = at(state.health, seat);
            const change = lastChangeOf(log, state, seat);
            return (
              <button
                key={seat}
                type="button"
                class={`${styles.player} ${isOffered(seat) ? '' : styles.barred}`}
                style={{ '--seat': colourOf(format === 'emperor' ? sideOf(format, seat) : index) }}
                aria-pressed={seat === target}
                onClick={() => choose(seat)}
              >
                <b class="clipped">
                  {isEmperor(format, seat) && <Icon name="crown" />} {bodyName(state, seat)}
                </b>
                <Health health={health} change={change} />
                <small class="clipped">
                  {(change?.isLatest && sumOf(health, change)) || threatTo(state, seat) || sumOf(health, change)}
                </small>
              </button>
            );
          })}
        </div>
        <div class={`${styles.controls} stack`}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <section class={styles.news} aria-label="Latest" tabIndex={0}>
            {latest.length > 0 ? (
              <Events events={latest.slice(-2)} />
            ) : (
              log.length === 0 && (
                <p class="small">
                  {openingOf(state)} <Why rule="first-hands" />
                </p>
              )
            )}
          </section>
          <div class="row wrap">
            <ResourceIcon kind={isHealing.value ? 'health' : 'combat'} />
            <b class={`${styles.task} grow`}>{task}</b>
            <Select
              label="Attacker"
              hideLabel
              options={[
                { value: ANYONE, label: 'Any attacker' },
                ...seats
                  .filter((seat) => isAlive(state, seat))
                  .map((value) => ({ value, label: `By ${bodyName(state, value)}` })),
              ]}
              value={attacker ?? ANYONE}
              onChange={(seat) => {
                named.value = seat;
              }}
            />
          </div>
          <HealthPad
            label={task}
            disabled={target === undefined}
            lethal={target === undefined || isHealing.value ? undefined : state.health[target]}
            onPick={pick}
          />
          <div class="actions">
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
            <button
              type="button"
              class="button"
              disabled={target === undefined}
              onClick={() => target !== undefined && onCorrect(target)}
            >
              Correct
            </button>
            {marketButton}
          </div>
        </div>
      </div>
    </Frame>
  );
}
