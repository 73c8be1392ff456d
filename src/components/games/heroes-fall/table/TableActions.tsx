import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { capitalised } from '../../../../rules/core/words.ts';
import { POWERS, powers } from '../../../../rules/heroes-fall/engine/powers.ts';
import { isWin } from '../../../../rules/heroes-fall/engine/verdict.ts';
import { marginsOf, type TableState, victoryAhead } from '../../../../rules/heroes-fall/table/state.ts';
import { Icons, PowerIcon } from '../shared/Powers.tsx';
import type { TableSession } from '../shared/sessions.ts';
import styles from './Table.module.css';

export function TableActions({ session }: { session: TableSession }): JSX.Element {
  const { view: state, choice } = session;
  const [learner] = state.levelling;
  if (learner !== undefined) return <LevelUp key={learner} session={session} seat={learner} />;
  const [settle] = choice?.moves ?? [];
  return (
    <div key="settle" class="actions">
      <button
        type="button"
        class={`button ${styles.boss}`}
        aria-pressed={state.boss}
        onClick={() => session.play({ type: 'boss', present: !state.boss })}
      >
        Boss
      </button>
      <button type="button" class="button primary" disabled={!settle} onClick={() => settle && session.play(settle)}>
        {settle ? settleText(state) : 'Next encounter'}
      </button>
    </div>
  );
}

function settleText(state: TableState): string {
  const victory = victoryAhead(state);
  if (victory) return `${at(state.players, victory.seat).name} wins the game`;
  return marginsOf(state).some(isWin) ? 'Level up the winners' : 'Next encounter';
}

function LevelUp({ session, seat }: { session: TableSession; seat: Seat }): JSX.Element {
  const { name, heroes, party } = at(session.view.players, seat);
  const choices = (session.choice?.moves ?? []).flatMap((move) => (move.type === 'level-up' ? [move] : []));
  const gainOf = (hero: string): JSX.Element => {
    const level = heroes.find((each) => each.hero === hero)?.level ?? 1;
    const lines = session.content.heroes.find((each) => each.name === hero)?.levels ?? [];
    return <Icons powers={lines[level] ?? powers()} />;
  };
  return (
    <div class={styles.levelUp}>
      {heroes.length === 0 &&
        POWERS.map((power) => (
          <button
            key={power}
            type="button"
            class="button"
            aria-label={`${name} gains 1 ${capitalised(power)}`}
            onClick={() => session.play({ type: 'party', seat, power, amount: party[power] + 1 })}
          >
            <span>
              +1 <PowerIcon power={power} />
            </span>
          </button>
        ))}
      {choices.map((move) => (
        <button
          key={move.hero}
          type="button"
          class={move.hero ? 'button small' : 'button primary'}
          aria-label={move.hero && `Level up ${move.hero}`}
          onClick={() => session.play(move)}
        >
          {move.hero ?? 'Done'}
          {move.hero && gainOf(move.hero)}
        </button>
      ))}
    </div>
  );
}
