import type { JSX } from 'preact';
import { LEVEL_COLOURS } from '../../../../print/tenefyr/scenes.ts';
import { at, range } from '../../../../rules/core/lists.ts';
import {
  BOSS,
  DUNGEONS,
  dungeonName,
  ENEMIES,
  EXIT_COST,
  levelOf,
} from '../../../../rules/tenefyr/engine/expedition.ts';
import { isBossDue } from '../../../../rules/tenefyr/table/state.ts';
import { Why } from '../../../shell/Why.tsx';
import { Icon, Pips, SKULL } from '../shared/parts.tsx';
import type { TableSession } from '../shared/sessions.ts';
import { SumLine, WhoseCard } from './Outcome.tsx';
import styles from './Table.module.css';

export function TableVillage({ session }: { session: TableSession }): JSX.Element {
  const table = session.view;
  return (
    <>
      <div class={styles.news}>
        <Homecoming session={session} />
        {isBossDue(table) ? (
          <p class="warning">
            <b>The boss must be fought now.</b> <Why rule={table.steps === 0 ? 'skull' : 'early-boss'} />
          </p>
        ) : (
          <p class="muted">
            {!session.isOnlooker && 'Tap a dungeon. '}
            {at(table.names, table.first)} goes first.
          </p>
        )}
      </div>
      <div class={styles.room} />
      <div class={styles.dungeons}>
        {range(DUNGEONS).map((site) => {
          const beaten = at(table.beaten, site);
          const isCleared = beaten === ENEMIES;
          return (
            <button
              key={site}
              type="button"
              style={{ '--level': at(LEVEL_COLOURS, levelOf(site) - 1), '--left': ENEMIES - beaten }}
              class={isCleared ? styles.cleared : undefined}
              aria-label={`Dungeon ${dungeonName(site)}, ${isCleared ? 'cleared, reward taken' : `${ENEMIES - beaten} left`}`}
              aria-disabled={!session.choice?.moves.some((move) => move.type === 'enter' && move.site === site)}
              onClick={() => session.play({ type: 'enter', site })}
            >
              <span class="figure">{dungeonName(site)}</span>
              <Pips beaten={beaten} />
              {isCleared ? <small>taken</small> : <Icon name="dungeon-gate" />}
            </button>
          );
        })}
      </div>
    </>
  );
}

/** What the table has to do now that the party is back. */
function Homecoming({ session }: { session: TableSession }): JSX.Element {
  const { exit, site, steps, sum } = session.view;
  if (exit === null) return <h2>Where to?</h2>;
  const name = dungeonName(site);
  const delay = session.offers.find(({ type }) => type === 'delay');
  return (
    <>
      <h2>{{ retreat: `Back from ${name}`, cleared: `${name} is cleared`, beaten: `Driven out of ${name}` }[exit]}</h2>
      {sum && exit !== 'retreat' && <SumLine sum={sum} isWon={exit === 'cleared'} />}
      {exit === 'cleared' && (
        <p>
          <b>Take the level {levelOf(site)} reward.</b> <Why rule="rewards" />
        </p>
      )}
      <p>
        Move the token {steps === 0 ? 'to the skull' : EXIT_COST[exit]}. <b>Everyone reshuffles.</b>{' '}
        <Why rule={exit === 'beaten' ? 'lost-fight' : 'reshuffle'} />
      </p>
      <WhoseCard session={session} />
      {delay && (
        <button type="button" class="button small" data-counter onClick={() => session.play(delay)}>
          Reward: move the token back 1
        </button>
      )}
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
