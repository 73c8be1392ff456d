import { useSignal } from '@preact/signals';
import { SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { idOf } from '../../../../rules/core/design.ts';
import { at } from '../../../../rules/core/lists.ts';
import { capitalised } from '../../../../rules/core/words.ts';
import type { Hero } from '../../../../rules/heroes-fall/cards/cards.ts';
import { iconCount, POWERS, powers } from '../../../../rules/heroes-fall/engine/powers.ts';
import { isWin } from '../../../../rules/heroes-fall/engine/verdict.ts';
import { marginsOf, type TableState, victoryAhead } from '../../../../rules/heroes-fall/table/state.ts';
import { lazily } from '../../../ui/lazily.tsx';
import { Opened } from '../../../ui/Opened.tsx';
import { useDraft } from '../../../ui/useDraft.ts';
import { Icons, PowerIcon } from '../shared/Powers.tsx';
import type { TableSession } from '../shared/sessions.ts';
import styles from './Table.module.css';

const BookkeepingSheet = lazily(() => import('./BookkeepingSheet.tsx'));

export function TableActions({ session }: { session: TableSession }): JSX.Element {
  const { view: state, choice } = session;
  const [learner] = state.levelling;
  const sheet = useSignal<true | undefined>(undefined);
  if (learner !== undefined) {
    const Level = at(state.players, learner).heroes.length > 0 ? HeroLevel : TypedLevel;
    return <Level key={learner} session={session} seat={learner} />;
  }
  const [settle] = choice?.moves ?? [];
  return (
    <div class="actions">
      <button
        type="button"
        class={`button ${styles.minor}`}
        aria-label="Bookkeeping"
        onClick={() => {
          sheet.value = true;
        }}
      >
        <SlidersHorizontal size={20} />
      </button>
      <button
        type="button"
        class={`button ${styles.minor}`}
        aria-pressed={state.boss}
        onClick={() => session.play({ type: 'boss', present: !state.boss })}
      >
        Boss
      </button>
      <button type="button" class="button primary" disabled={!settle} onClick={() => settle && session.play(settle)}>
        {settle ? settleText(state) : 'Next encounter'}
      </button>
      <Opened on={sheet}>{(_, close) => <BookkeepingSheet session={session} onClose={close} />}</Opened>
    </div>
  );
}

function settleText(state: TableState): string {
  const victory = victoryAhead(state);
  if (victory) return `${at(state.players, victory.seat).name} wins the game`;
  return marginsOf(state).some(isWin) ? 'Level up the winners' : 'Next encounter';
}

function HeroLevel({ session, seat }: { session: TableSession; seat: Seat }): JSX.Element {
  const { heroes } = at(session.view.players, seat);
  const choices = (session.choice?.moves ?? []).flatMap((move) => (move.type === 'level-up' ? [move] : []));
  const cardOf = (hero?: string): Hero | undefined => session.content.heroes.find((each) => idOf(each) === hero);
  const nextLineOf = (hero: string): JSX.Element => {
    const level = heroes.find((each) => each.hero === hero)?.level ?? 1;
    const lines = cardOf(hero)?.levels ?? [];
    return <Icons powers={lines[level] ?? powers()} />;
  };
  return (
    <div class={styles.levelUp}>
      {choices.map((move) => (
        <button
          key={move.hero}
          type="button"
          class="button small"
          aria-label={move.hero && `Level up ${cardOf(move.hero)?.name}`}
          onClick={() => session.play(move)}
        >
          {cardOf(move.hero)?.name ?? 'Done'}
          {move.hero && nextLineOf(move.hero)}
        </button>
      ))}
    </div>
  );
}

/** The icons are a draft until Done, so that a level is one entry and goes with its win. */
function TypedLevel({ session, seat }: { session: TableSession; seat: Seat }): JSX.Element {
  const { players, round } = session.view;
  const gains = useDraft(`level ${round} ${seat}`, powers());
  const isBegun = iconCount(gains.value) > 0;
  const clear = (): void => {
    gains.value = powers();
  };
  function done(): void {
    const move = { type: 'level-up', gains: isBegun ? gains.value : undefined } as const;
    clear();
    session.play(move);
  }
  return (
    <div class={styles.levelUp}>
      {POWERS.map((power) => (
        <button
          key={power}
          type="button"
          class="button"
          data-counter
          aria-label={`${at(players, seat).name} gains 1 ${capitalised(power)}`}
          onClick={() => {
            gains.value = { ...gains.value, [power]: gains.value[power] + 1 };
          }}
        >
          <span>
            <PowerIcon power={power} /> +{gains.value[power] || ''}
          </span>
        </button>
      ))}
      <button type="button" class="button" disabled={!isBegun} onClick={clear}>
        Clear
      </button>
      <button type="button" class="button primary" onClick={done}>
        Done
      </button>
    </div>
  );
}
