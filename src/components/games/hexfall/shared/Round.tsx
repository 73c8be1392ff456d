import { type Signal, useSignal } from '@preact/signals';
import { Info, Pencil } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { MONSTERS } from '../../../../rules/hexfall/engine/content.ts';
import { type Move, siegeOf } from '../../../../rules/hexfall/engine/state.ts';
import { currentStep } from '../../../../rules/hexfall/engine/steps.ts';
import { Art } from '../../../ui/Art.tsx';
import type { Layout } from '../board/geometry.ts';
import { offersThreats, showsThreats, wantsThreats } from '../threats/showing.ts';
import { Battlefield } from './Battlefield.tsx';
import { Briefing } from './Briefing.tsx';
import type { Aim, Desk, Hand, Held } from './hand.ts';
import type { HexfallSession } from './lines.ts';
import { part } from './part.ts';
import styles from './Screen.module.css';
import { Tool } from './Tool.tsx';

const ChangeDefender = part('ChangeDefender');
const RoundReport = part('RoundReport');
const ThreatMarks = part('ThreatMarks');
const ThreatNote = part('ThreatNote');
const Trails = part('Trails');

export interface RoundProps {
  session: HexfallSession;
  sheet: Signal<'details' | 'report' | undefined>;
  onCorrect(): void;
}

interface Props extends RoundProps {
  handOf(desk: Desk): Hand;
  /** In place of all that is under the board, which would give away what is still to be shown. */
  narration?: ComponentChildren;
  /** In place of the controls. */
  otherTurn?: ComponentChildren;
  /** In place of the round's report. */
  latest?: ComponentChildren;
  hint?: ComponentChildren;
  tip?: ComponentChildren;
  /** What the big button does, when it does not bring the monsters. */
  onward?(open: readonly Move[], hand: Hand): readonly [string, Move] | undefined;
}

/** The game under way: the board, the round's report, and what is asked next. */
export function Round({
  session,
  sheet,
  onCorrect,
  handOf,
  narration,
  otherTurn,
  latest,
  hint,
  tip,
  onward,
}: Props): JSX.Element {
  const { view: state } = session;
  const held = useSignal<Held>({});
  const aim = useSignal<Aim | undefined>(undefined);
  const desk = { session, siege: siegeOf(state, session.content), held, aim };
  const hand = handOf(desk);
  const { instruction } = hand;

  const { step } = currentStep(state);
  const open = session.choice ? [...session.choice.moves, ...session.offers] : [];
  const [onwardLabel, onwardMove] = onward?.(open, hand) ?? [
    'Monster phase',
    open.find(({ type }) => type === 'monster-phase'),
  ];
  const next = onwardMove?.type === 'take-turn' ? onwardMove.hero : undefined;
  const hasThreats = showsThreats(session);
  const show = (which: 'details' | 'report') => (): void => {
    sheet.value = which;
  };

  function overlay(layout: Layout): ComponentChildren {
    if (hasThreats) return <ThreatMarks layout={layout} siege={desk.siege} />;
    return step !== 'muster' && <Trails session={session} layout={layout} />;
  }

  const controls = (
    <>
      <p class={`${styles.instruction} ${instruction.isWarning ? 'warning' : ''}`} data-routine={instruction.isRoutine}>
        {instruction.text}
      </p>
      {hand.controls}
      <div class={styles.tools}>
        <Tool name="Details" onClick={show('details')}>
          <Info size={20} />
        </Tool>
        {step === 'roll' ? <ChangeDefender session={session} otherwise={hint} /> : hint}
        {offersThreats(session) && (
          <Tool
            name="Threats"
            aria-pressed={hasThreats}
            onClick={() => {
              wantsThreats[session.mode].value = !hasThreats;
            }}
          >
            <Art set="hexfall" name={MONSTERS.boss.icon} font-size="20" />
          </Tool>
        )}
        {session.mode === 'table' && !session.isReadOnly && (
          <Tool name="Correct" onClick={onCorrect}>
            <Pencil size={20} />
          </Tool>
        )}
        {hand.action}
        {onwardMove && (
          <button
            type="button"
            class={`button grow ${instruction.isWarning && step === 'turn' ? '' : 'primary'}`}
            onClick={() => session.play(onwardMove)}
          >
            {onwardLabel}
          </button>
        )}
      </div>
    </>
  );

  return (
    <Battlefield session={session} handling={hand} next={next} isWatched={!!narration} aim={aim} overlay={overlay}>
      {narration || (
        <>
          {step === 'muster' ? (
            <Briefing options={state.options} />
          ) : (
            latest || <RoundReport session={session} onExpand={show('report')} />
          )}
          {tip}
          {hasThreats && <ThreatNote desk={desk} hand={hand} />}
          {otherTurn || (!session.isOnlooker && controls)}
        </>
      )}
    </Battlefield>
  );
}
