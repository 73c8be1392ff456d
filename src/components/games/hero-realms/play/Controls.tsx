import { useSignal } from '@preact/signals';
import { Layers, ZoomIn } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../rules/core/lists.ts';
import { listed } from '../../../../rules/core/words.ts';
import { deckSizeOf, type Move, poolOf, type View } from '../../../../rules/hero-realms/engine/state.ts';
import { nextTeammate } from '../../../../rules/hero-realms/engine/turn.ts';
import { labelOf } from '../../../../rules/hero-realms/text/labels.ts';
import { unspentOf } from '../../../../rules/hero-realms/text/obstacles.ts';
import { BotTurn } from '../../../shell/BotTurn.tsx';
import { HintButton } from '../../../shell/HintButton.tsx';
import { Why } from '../../../shell/Why.tsx';
import { Health } from '../shared/Health.tsx';
import { ResourceIcon } from '../shared/Icon.tsx';
import { lastChangeOf } from '../shared/last-change.ts';
import type { Desk } from './desk.ts';
import styles from './Play.module.css';
import { promptOf } from './prompts.ts';

/** The foot of the screen: the viewer's numbers, what to do next, and the buttons to do it. */
export function Controls({ desk }: { desk: Desk }): JSX.Element {
  return (
    <>
      <Pools desk={desk} />
      <div class={styles.foot}>{desk.session.choice ? <Choices desk={desk} /> : <BotTurn />}</div>
    </>
  );
}

function Pools({ desk: { session, view, isReading, browsed } }: { desk: Desk }): JSX.Element {
  const { seat } = view;
  const health = at(view.health, seat);
  return (
    <section class={styles.pools} aria-label={view.names[seat]}>
      <span role="img" aria-label={`${health} health`}>
        <Health health={health} change={lastChangeOf(session.log, view, seat)} />
      </span>
      {(['gold', 'combat'] as const).map((pool) => {
        const amount = poolOf(view, seat, pool);
        return (
          <span key={pool} role="img" aria-label={`${amount} ${pool}`}>
            <ResourceIcon kind={pool} />
            <span key={amount} class="figure pops">
              {amount}
            </span>
          </span>
        );
      })}
      <button
        type="button"
        class={`button quiet ${styles.piles}`}
        onClick={() => {
          browsed.value = seat;
        }}
      >
        <Layers size={18} />
        <small>
          Deck {deckSizeOf(view, seat)}
          <br /> Discard {at(view.players, seat).discard.length}
        </small>
      </button>
      <button
        type="button"
        class={isReading.value ? 'button undo' : 'button undo quiet'}
        aria-pressed={isReading.value}
        onClick={() => {
          isReading.value = !isReading.value;
        }}
      >
        <ZoomIn size={18} />
        <small>Read</small>
      </button>
    </section>
  );
}

/** The likeliest next step in the Main Phase, where there is only one of its kind. */
function obviousMove({ moves, cards }: Desk): Move | undefined {
  const all = (type: Move['type']): Move[] => moves.filter((move) => move.type === type);
  const play = moves.filter((move) => move.type === 'play').find(({ card }) => cards.of(card).plays.length === 1);
  const attacks = [...all('attack'), ...all('attack-champion')];
  return (
    all('play-all')[0] ??
    play ??
    (attacks.length === 1 ? attacks[0] : all('attack').length === 1 ? all('attack')[0] : undefined)
  );
}

function Choices({ desk }: { desk: Desk }): JSX.Element {
  const { session, view, cards, moves, isFree } = desk;
  const warnedAt = useSignal<View | undefined>(undefined);
  const isWarned = warnedAt.value === view;
  // What a Hydra player leaves is their teammate's to spend.
  const isShared = view.format === 'hydra' && nextTeammate(view) !== undefined;
  const unspent = unspentOf(
    cards,
    view,
    isShared ? moves.filter(({ type }) => type === 'play' || type === 'use') : moves,
  );
  const obvious = isFree ? obviousMove(desk) : undefined;
  const answers = moves.filter(({ type }) => type === 'accept' || type === 'loot' || type === 'decline');

  // A button that has changed under the finger is new, and so guarded against taps for a moment.
  const button = (move: Move, isPrimary: boolean): JSX.Element => {
    const label = move.type === 'attack' ? `Attack for ${move.amount}` : labelOf(view, move);
    return (
      <button
        key={label}
        type="button"
        class={`button ${isPrimary ? 'primary' : ''}`}
        onClick={() => session.play(move)}
      >
        {label}
      </button>
    );
  };

  function end(): void {
    if (unspent.length > 0 && !isWarned) warnedAt.value = view;
    else session.play({ type: 'end' });
  }

  return (
    <>
      <p class={`${styles.prompt} ${isWarned ? 'warning' : ''}`} role="status">
        {isWarned ? (
          <>
            You still have {listed(unspent)}. <Why rule="pools" />
          </>
        ) : (
          promptOf(desk)
        )}
      </p>
      <div class={styles.buttons}>
        <HintButton />
        {answers.map((move) => button(move, move.type !== 'decline'))}
        {isFree && (obvious ? button(obvious, true) : <span />)}
        {isFree && (
          <button
            key={`${view.turn}/${view.active}/${isWarned}`}
            type="button"
            class={`button ${unspent.length === 0 ? 'primary' : ''}`}
            onClick={end}
          >
            {isWarned ? 'End anyway' : labelOf(view, { type: 'end' })}
          </button>
        )}
      </div>
    </>
  );
}
