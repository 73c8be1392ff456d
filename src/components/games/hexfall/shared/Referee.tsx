import { useSignal } from '@preact/signals';
import { Info, Pencil, Repeat } from 'lucide-preact';
import type { JSX } from 'preact';
import type { TileId } from '../../../../rules/hexfall/board/board.ts';
import type { HeroId } from '../../../../rules/hexfall/engine/content.ts';
import { findMonster, heroesOn, heroOf, phaseOf, seatOf, turnOf } from '../../../../rules/hexfall/engine/figures.ts';
import { type Hero, type Move, type State, type Step, siegeOf } from '../../../../rules/hexfall/engine/state.ts';
import { currentStep } from '../../../../rules/hexfall/engine/steps.ts';
import { describeHero, describeTile, heroName } from '../../../../rules/hexfall/text/names.ts';
import { BotTurn } from '../../../shell/BotTurn.tsx';
import { HintButton } from '../../../shell/HintButton.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { Opened } from '../../../ui/Opened.tsx';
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

const TITLES = { muster: 'Take places', monster: 'Monster phase', hero: 'Hero phase' };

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

/** What a tap on an unlit tile means, so that the rules can say why it fails. */
function attemptAt(tile: TileId, step: Step, lifted: HeroId | undefined): Move | undefined {
  if (lifted) return { type: 'start-at', hero: lifted, tile };
  if (step.step === 'order') return { type: 'order', monster: step.monster, to: tile, aim: 'nobody', target: tile };
  return step.step === 'turn' ? { type: 'walk', tile } : undefined;
}

/** Whether a move is begun by tapping a hero. */
function picksHero(move: Move, { id }: Hero): boolean {
  return (move.type === 'start-at' || move.type === 'take-turn') && move.hero === id;
}

function hasButton(move: Move): boolean {
  if (move.type === 'order') return move.aim !== 'nobody';
  return !['walk', 'start-at', 'take-turn', 'end-turn', 'monster-phase'].includes(move.type);
}

/** What the big button does. At the table it always brings the monsters, so the hero phase can be skipped. */
function onward(session: HexfallSession, open: readonly Move[]): readonly [string, Move] | undefined {
  const monsterPhase = open.find(({ type }) => type === 'monster-phase');
  const turns = open.filter((move) => move.type === 'take-turn');
  const next = turns.find(({ hero }) => session.controllerOf(seatOf(hero)) === 'person') ?? turns[0];
  if (!next || session.view.options.mode === 'table') return monsterPhase && ['Monster phase', monsterPhase];
  const endTurn = open.find(({ type }) => type === 'end-turn');
  return endTurn ? ['End turn', endTurn] : [`${heroName(next.hero)}’s turn`, next];
}

/** The game move by move. */
export function Referee({ session, onCorrect }: { session: HexfallSession; onCorrect(): void }): JSX.Element {
  const { view: state, choice, log } = session;
  const siege = siegeOf(state, session.content);
  const step = currentStep(state);
  const turn = turnOf(state);
  const sheet = useSignal<'details' | undefined>(undefined);
  const draft = useSignal<Draft>({});
  const { hero: lifted, tile: pending }: Draft = draft.value.state === state ? draft.value : {};

  const moves = choice?.moves ?? [];
  const open = choice ? [...moves, ...session.offers] : [];
  const movesAt = (tile: TileId): Move[] => moves.filter((move) => tileOf(move, lifted) === tile);
  const buttons = pending === undefined ? moves.filter(hasButton) : movesAt(pending);
  const [onwardLabel, onwardMove] = onward(session, open) ?? [];
  const lines = linesOfRound(log, state);
  const instruction = instructionFor(siege, step, lifted);
  const rolling = step.step === 'roll' ? step.check : undefined;
  const tie = lines.at(-1)?.amendment;
  const defender = rolling && tie?.move.type === 'defend' ? tie : undefined;
  const monster = 'monster' in step ? step.monster : rolling?.for === 'defence' ? rolling.monster : undefined;
  const actor = monster !== undefined ? findMonster(state, monster) : turn && heroOf(state, turn.hero);

  function tapHero(hero: Hero): void {
    const move = open.find((each) => picksHero(each, hero));
    if (move?.type === 'start-at') draft.value = { state, hero: hero.id === lifted ? undefined : hero.id };
    else if (move) session.play(move);
    else session.explain(`${describeHero(siege, hero)}.`, hero.hasPlayed ? 'turn-order' : undefined);
  }

  function tapTile(tile: TileId): void {
    const [offered, another] = movesAt(tile);
    const move =
      offered ?? (choice && !session.isReadOnly && actor?.tile !== tile ? attemptAt(tile, step, lifted) : undefined);
    const occupant = heroesOn(state, tile).find((hero) => moves.some((each) => picksHero(each, hero)));
    if (another) draft.value = { state, tile };
    else if (move) session.play(move);
    else if (occupant) tapHero(occupant);
    else session.explain(`${describeTile(siege, tile)}.`);
  }

  const hasArrows = !haveHeroesBegun(log);
  const isFresh = step.step === 'party' && hasArrows && state.heroes.every(({ hasPlayed }) => !hasPlayed);
  return (
    <Battlefield
      session={session}
      title={isFresh ? 'Monsters done' : TITLES[phaseOf(state)]}
      hasArrows={hasArrows}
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
                sheet.value = 'details';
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
                onClick={() => session.mend(defender.entry, defender.move)}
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
      <Opened on={sheet}>{(_, close) => <Details session={session} onClose={close} />}</Opened>
    </Battlefield>
  );
}
