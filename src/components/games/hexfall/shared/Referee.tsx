import { useSignal } from '@preact/signals';
import { Info, Pencil, Repeat } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { counted } from '../../../../rules/core/words.ts';
import type { TileId } from '../../../../rules/hexfall/board/board.ts';
import type { HeroId } from '../../../../rules/hexfall/engine/content.ts';
import {
  findMonster,
  heroesOn,
  heroOf,
  isWaiting,
  seatOf,
  stepsLeft,
  turnOf,
} from '../../../../rules/hexfall/engine/figures.ts';
import { type Hero, type Move, type State, siegeOf } from '../../../../rules/hexfall/engine/state.ts';
import { currentStep } from '../../../../rules/hexfall/engine/steps.ts';
import { describeHero, describeTile, heroName } from '../../../../rules/hexfall/text/names.ts';
import { BotTurn } from '../../../shell/BotTurn.tsx';
import { HintButton } from '../../../shell/HintButton.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { Battlefield } from './Battlefield.tsx';
import { Briefing } from './Briefing.tsx';
import { Choices } from './Choices.tsx';
import { Dice } from './Dice.tsx';
import { instructionFor } from './prompts.ts';
import { Report } from './Report.tsx';
import { type HexfallSession, haveHeroesBegun, linesOfRound } from './round.ts';
import styles from './Screen.module.css';

const Details = lazily(() => import('./Details.tsx'));
const Tips = lazily(() => import('../play/Tips.tsx'));

/** A half-made move. It lapses when the game moves on from its state. */
interface Draft {
  readonly state?: State;
  readonly hero?: HeroId;
  readonly tile?: TileId;
}

/** The tile that a move is made by tapping. */
function tileOf(move: Move, lifted: HeroId | undefined): TileId | undefined {
  if (move.type === 'order') return move.to;
  if (move.type === 'start-at') return move.hero === lifted ? move.tile : undefined;
  return 'tile' in move ? move.tile : undefined;
}

function hasButton(move: Move): boolean {
  if (move.type === 'order') return move.aim !== 'nobody';
  return !['walk', 'start-at', 'take-turn', 'end-turn', 'monster-phase'].includes(move.type);
}

function isMonsterPhase({ steps }: State): boolean {
  return steps.some(
    (step) => ['assault', 'attack'].includes(step.step) || ('check' in step && step.check.for === 'defence'),
  );
}

/** What the big button does. At the table it always brings the monsters, so the hero phase can be skipped. */
function onward(session: HexfallSession): readonly [string, Move] | undefined {
  const { state, choice } = session;
  const step = currentStep(state);
  if (!choice || !['muster', 'party', 'turn'].includes(step.step)) return undefined;
  const waiting = state.heroes.filter((hero) => isWaiting(hero) && hero.id !== turnOf(state)?.hero);
  const next = waiting.find(({ id }) => session.controllerOf(seatOf(id)) === 'person') ?? waiting[0];
  if (!next || step.step === 'muster' || state.options.mode === 'table')
    return ['Monster phase', { type: 'monster-phase' }];
  return step.step === 'turn'
    ? ['End turn', { type: 'end-turn' }]
    : [`${heroName(next.id)}’s turn`, { type: 'take-turn', hero: next.id }];
}

/** The game move by move. */
export function Referee({ session, onCorrect }: { session: HexfallSession; onCorrect(): void }): JSX.Element {
  const { state, choice, record } = session;
  const siege = siegeOf(state, session.content);
  const step = currentStep(state);
  const turn = turnOf(state);
  const isDetailed = useSignal(false);
  const draft = useSignal<Draft>({});
  const { hero: lifted, tile: pending }: Draft = draft.value.state === state ? draft.value : {};

  const moves = choice?.moves ?? [];
  const movesAt = (tile: TileId): Move[] => moves.filter((move) => tileOf(move, lifted) === tile);
  const buttons = pending === undefined ? moves.filter(hasButton) : movesAt(pending);
  const [onwardLabel, onwardMove] = onward(session) ?? [];
  const lines = linesOfRound(record.entries);
  const instruction = instructionFor(siege, step, lifted);
  const rolling = step.step === 'roll' ? step.check : undefined;
  const tie = lines.at(-1)?.revision;
  const defender = rolling && tie?.move.type === 'defend' ? tie : undefined;
  const monster = 'monster' in step ? step.monster : rolling?.for === 'defence' ? rolling.monster : undefined;
  const actor = monster !== undefined ? findMonster(state, monster) : turn && heroOf(state, turn.hero);

  // The order of turns is a person's to choose, but only while one of their own heroes is waiting.
  useEffect(() => {
    if (
      step.step === 'party' &&
      onwardMove?.type === 'take-turn' &&
      session.controllerOf(seatOf(onwardMove.hero)) !== 'person'
    ) {
      session.play(onwardMove, 'bot');
    }
  }, [state, record.controllers]);

  function tapHero(hero: Hero): void {
    const takeTurn: Move = { type: 'take-turn', hero: hero.id };
    if (choice && step.step === 'muster') draft.value = { state, hero: hero.id === lifted ? undefined : hero.id };
    else if (choice && (step.step === 'party' ? isWaiting(hero) : session.machine.accepts?.(state, takeTurn)))
      session.play(takeTurn);
    else session.explain(`${describeHero(siege, hero)}.`, hero.hasPlayed ? 'turn-order' : undefined);
  }

  function tapTile(tile: TileId): void {
    const [move, another] = movesAt(tile);
    const occupant =
      !turn && !lifted && ['muster', 'party'].includes(step.step) && heroesOn(state, tile).find(isWaiting);
    if (another) draft.value = { state, tile };
    else if (move) session.play(move);
    else if (occupant) tapHero(occupant);
    else if (lifted) session.explain('Heroes start in a village. Tap a lit one.', 'starting-tiles');
    else if (choice && actor && actor.tile !== tile && (step.step === 'turn' || step.step === 'order')) {
      const distance = `${describeTile(siege, tile)}. It is ${siege.board.distance(actor.tile, tile)} away`;
      if (step.step !== 'turn')
        session.explain(`${distance}, and no move of this monster’s ends there.`, 'overseer-moves');
      else
        session.explain(
          `${distance}, with ${counted(stepsLeft(heroOf(state, step.hero), step), 'step')} left.`,
          'hero-movement',
        );
    } else session.explain(`${describeTile(siege, tile)}.`);
  }

  const isFresh =
    step.step === 'party' && !haveHeroesBegun(record.entries) && state.heroes.every(({ hasPlayed }) => !hasPlayed);
  const phase = isMonsterPhase(state) ? 'Monster phase' : isFresh ? 'Monsters done' : 'Hero phase';
  return (
    <Battlefield
      session={session}
      title={step.step === 'muster' ? 'Take places' : phase}
      cues={lines.flatMap(({ event }) => event.cue ?? [])}
      lit={moves.flatMap((move) => tileOf(move, lifted) ?? [])}
      chosen={pending ?? actor?.tile}
      active={lifted ?? actor?.id}
      onHero={tapHero}
      onTile={tapTile}
    >
      {step.step === 'muster' ? <Briefing options={state.options} /> : <Report session={session} lines={lines} />}
      {session.botTurn ? (
        <BotTurn />
      ) : (
        <>
          <p class={`${styles.instruction} ${instruction.isWarning ? 'warning' : ''}`}>{instruction.text}</p>
          {rolling && <Dice siege={siege} check={rolling} onRoll={(face) => session.play(face)} />}
          {buttons.length > 0 && <Choices siege={siege} moves={buttons} onPlay={(move) => session.play(move)} />}
          <div class={styles.tools}>
            <button
              type="button"
              class="button undo"
              onClick={() => {
                isDetailed.value = true;
              }}
            >
              <Info size={20} />
              <small>Details</small>
            </button>
            {defender ? (
              <button
                type="button"
                class="button undo"
                aria-label="Change who takes this attack"
                onClick={() => session.revise(defender.index, defender.move)}
              >
                <Repeat size={20} />
                <small>Change</small>
              </button>
            ) : (
              <HintButton />
            )}
            {state.options.mode === 'table' && !session.isReadOnly && (
              <button type="button" class="button undo" onClick={onCorrect}>
                <Pencil size={20} />
                <small>Correct</small>
              </button>
            )}
            {rolling && (
              <button type="button" class="button grow" onClick={() => session.leaveToChance()}>
                Roll for me
              </button>
            )}
            {onwardMove && (
              <button
                type="button"
                class={`button grow ${instruction.isWarning && turn ? '' : 'primary'}`}
                onClick={() => session.play(onwardMove)}
              >
                {onwardLabel}
              </button>
            )}
          </div>
        </>
      )}
      {choice && state.options.mode === 'play' && <Tips step={step} moves={moves} lines={lines} />}
      {isDetailed.value && (
        <Details
          session={session}
          onClose={() => {
            isDetailed.value = false;
          }}
        />
      )}
    </Battlefield>
  );
}
