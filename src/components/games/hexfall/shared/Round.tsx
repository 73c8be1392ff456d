import { useSignal } from '@preact/signals';
import { Info, Pencil, Repeat } from 'lucide-preact';
import type { JSX } from 'preact';
import { phaseOf, seatOf } from '../../../../rules/hexfall/engine/figures.ts';
import { type Move, siegeOf } from '../../../../rules/hexfall/engine/state.ts';
import { currentStep } from '../../../../rules/hexfall/engine/steps.ts';
import { heroName } from '../../../../rules/hexfall/text/names.ts';
import { lazily } from '../../../ui/lazily.tsx';
import { Opened } from '../../../ui/Opened.tsx';
import { hasBotHeroes, isRefereed } from '../table/refereeing.ts';
import { unrefereed } from '../table/unrefereed.tsx';
import { Battlefield } from './Battlefield.tsx';
import { Briefing } from './Briefing.tsx';
import type { Held } from './hand.ts';
import { type HexfallSession, haveHeroesBegun, linesOfRound } from './lines.ts';
import { Report } from './Report.tsx';
import { refereed } from './refereed.tsx';
import styles from './Screen.module.css';

const BotTurn = lazily(async () => ({ default: (await import('../../../shell/BotTurn.tsx')).BotTurn }));
const HintButton = lazily(async () => ({ default: (await import('../../../shell/HintButton.tsx')).HintButton }));
const Details = lazily(() => import('./Details.tsx'));
const Tips = lazily(() => import('../play/Tips.tsx'));
const WholeReport = lazily(() => import('./WholeReport.tsx'));

const TITLES = { muster: 'Take places', monster: 'Monster phase', hero: 'Hero phase' };

/** What the big button does. Among people at a table it always brings the monsters, so turns can be left out. */
function onward(session: HexfallSession): readonly [string, Move] | undefined {
  const open = session.choice ? [...session.choice.moves, ...session.offers] : [];
  const monsterPhase = open.find(({ type }) => type === 'monster-phase');
  const turns = open.filter((move) => move.type === 'take-turn');
  const next = turns.find(({ hero }) => session.controllerOf(seatOf(hero)) === 'person') ?? turns[0];
  if (!next || (session.mode === 'table' && !hasBotHeroes(session)))
    return monsterPhase && ['Monster phase', monsterPhase];
  const endTurn = open.find(({ type }) => type === 'end-turn');
  return endTurn ? ['End turn', endTurn] : [`${heroName(next.hero)}’s turn`, next];
}

/** The game under way: the board, the round's report, and what is asked next. */
export function Round({ session, onCorrect }: { session: HexfallSession; onCorrect(): void }): JSX.Element {
  const { view: state, choice, log } = session;
  const siege = siegeOf(state, session.content);
  const step = currentStep(state);
  const sheet = useSignal<'details' | 'report' | undefined>(undefined);
  const held = useSignal<Held>({});
  const isWatched = isRefereed(session);
  const hand = (step.step === 'party' && !isWatched ? unrefereed : refereed)(session, siege, held);
  const { instruction } = hand;

  const [onwardLabel, onwardMove] = onward(session) ?? [];
  const lines = linesOfRound(log, state);
  const isRolling = step.step === 'roll';
  const last = lines.at(-1);
  const defender = isRolling && last?.isFacing && last.amendment;
  const open = (which: 'details' | 'report') => (): void => {
    sheet.value = which;
  };

  return (
    <Battlefield session={session} title={TITLES[phaseOf(state)]} hasArrows={!haveHeroesBegun(log)} handling={hand}>
      {step.step === 'muster' ? (
        <Briefing options={state.options} />
      ) : (
        <Report session={session} lines={lines} onExpand={open('report')} />
      )}
      {session.botTurn ? (
        <BotTurn />
      ) : (
        <>
          <p class={`${styles.instruction} ${instruction.isWarning ? 'warning' : ''}`}>{instruction.text}</p>
          {hand.controls}
          <div class={styles.tools}>
            <button type="button" class="button undo" onClick={open('details')}>
              <Info size={20} />
              <small>Details</small>
            </button>
            {defender ? (
              <button
                type="button"
                class="button undo"
                aria-label="Change who takes this attack"
                onClick={() => session.mend(defender.entry, defender.move)}
              >
                <Repeat size={20} />
                <small>Change</small>
              </button>
            ) : (
              isWatched && <HintButton />
            )}
            {state.options.mode === 'table' && !session.isReadOnly && (
              <button type="button" class="button undo" onClick={onCorrect}>
                <Pencil size={20} />
                <small>Correct</small>
              </button>
            )}
            {isRolling && (
              <button type="button" class="button grow" onClick={() => session.leaveToChance()}>
                Roll for me
              </button>
            )}
            {onwardMove && (
              <button
                type="button"
                class={`button grow ${instruction.isWarning && step.step === 'turn' ? '' : 'primary'}`}
                onClick={() => session.play(onwardMove)}
              >
                {onwardLabel}
              </button>
            )}
          </div>
        </>
      )}
      {choice && state.options.mode === 'play' && <Tips step={step} moves={choice.moves} lines={lines} />}
      <Opened on={sheet}>
        {(which, close) =>
          which === 'details' ? (
            <Details session={session} onClose={close} />
          ) : (
            <WholeReport session={session} onClose={close} />
          )
        }
      </Opened>
    </Battlefield>
  );
}
