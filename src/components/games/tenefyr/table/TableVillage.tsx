import type { JSX } from 'preact';
import { at, range } from '../../../../rules/core/lists.ts';
import {
  BOSS,
  DUNGEONS,
  dungeonName,
  ENEMIES,
  EXIT_COST,
  levelOf,
} from '../../../../rules/tenefyr/engine/expedition.ts';
import type { Table } from '../../../../rules/tenefyr/table/state.ts';
import { isBossDue } from '../../../../rules/tenefyr/table/table.ts';
import { Why } from '../../../shell/Why.tsx';
import { CHEST, Icon, Pips, SKULL } from '../shared/parts.tsx';
import type { TableSession } from '../shared/sessions.ts';
import styles from './Table.module.css';

export function TableVillage({ session }: { session: TableSession }): JSX.Element {
  const table = session.view;
  return (
    <div class="stack">
      <div class={`panel ${styles.news}`}>
        <Homecoming table={table} />
        {isBossDue(table) ? (
          <p class="warning">
            <b>The boss must be fought now.</b> <Why rule={table.steps === 0 ? 'skull' : 'early-boss'} />
          </p>
        ) : (
          <p class="muted">Tap the dungeon that you enter. {at(table.names, table.first)} goes first.</p>
        )}
      </div>
      <div class={styles.dungeons}>
        {range(DUNGEONS).map((site) => {
          const beaten = at(table.beaten, site);
          const isCleared = beaten === ENEMIES;
          return (
            <button
              key={site}
              type="button"
              class="button"
              aria-label={`Dungeon ${dungeonName(site)}, ${isCleared ? 'cleared, reward taken' : `${ENEMIES - beaten} left`}`}
              aria-disabled={isCleared}
              onClick={() => session.play({ type: 'enter', site })}
            >
              <span class="figure">{dungeonName(site)}</span>
              <Pips beaten={beaten} />
              {isCleared ? <small>taken</small> : <Icon name={CHEST} class="warning" />}
            </button>
          );
        })}
      </div>
    </div>
  );
}

/** What the table has to do now that the party is back. */
function Homecoming({ table: { exit, site, names, victor, steps } }: { table: Table }): JSX.Element {
  if (exit === null) return <h2>Where to?</h2>;
  const name = dungeonName(site);
  return (
    <>
      <h2>{{ retreat: `Back from ${name}`, cleared: `${name} is cleared`, beaten: `Driven out of ${name}` }[exit]}</h2>
      {exit === 'cleared' && victor !== null && (
        <p>
          <b>{at(names, victor)} takes the card.</b> Take the level {levelOf(site)} reward. <Why rule="rewards" />
        </p>
      )}
      <p>
        Move the token {steps === 0 ? 'to the skull' : EXIT_COST[exit]}. <b>Everyone reshuffles.</b>{' '}
        <Why rule={exit === 'beaten' ? 'lost-fight' : 'reshuffle'} />
      </p>
    </>
  );
}

export function FaceBoss({ session }: { session: TableSession }): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${isBossDue(session.view) ? 'primary' : 'danger'}`}
      onClick={() => session.play({ type: 'enter', site: BOSS })}
    >
      <Icon name={SKULL} /> Face the boss
    </button>
  );
}
