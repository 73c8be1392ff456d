import type { Signal } from '@preact/signals';
import type { TileId } from '../../../../rules/hexfall/board/board.ts';
import type { HeroId } from '../../../../rules/hexfall/engine/content.ts';
import { findMonster, heroesOn, heroOf, turnOf } from '../../../../rules/hexfall/engine/figures.ts';
import type { Hero, Move, Siege, Step } from '../../../../rules/hexfall/engine/state.ts';
import { currentStep } from '../../../../rules/hexfall/engine/steps.ts';
import { describeHero, describeTile } from '../../../../rules/hexfall/text/names.ts';
import { lazily } from '../../../ui/lazily.tsx';
import { DiceRow } from '../table/DiceRow.tsx';
import { Dice } from './Dice.tsx';
import { type Hand, type Held, heldIn } from './hand.ts';
import type { HexfallSession } from './lines.ts';
import { instructionFor } from './prompts.ts';

const Choices = lazily(() => import('./Choices.tsx'));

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

/** The game move by move, with only what is legal on offer. */
export function refereed(session: HexfallSession, siege: Siege, held: Signal<Held>): Hand {
  const { state } = siege;
  const { choice } = session;
  const step = currentStep(state);
  const turn = turnOf(state);
  const { hero: lifted, tile: pending } = heldIn(state, held);

  const moves = choice?.moves ?? [];
  const open = choice ? [...moves, ...session.offers] : [];
  const movesAt = (tile: TileId, hero = lifted): Move[] => moves.filter((move) => tileOf(move, hero) === tile);
  const buttons = pending === undefined ? moves.filter(hasButton) : movesAt(pending);
  const rolling = step.step === 'roll' ? step.check : undefined;
  const monster = 'monster' in step ? step.monster : rolling?.for === 'defence' ? rolling.monster : undefined;
  const actor = monster !== undefined ? findMonster(state, monster) : turn && heroOf(state, turn.hero);
  const isMuster = step.step === 'muster';

  function onHero(hero: Hero): void {
    const move = open.find((each) => picksHero(each, hero));
    if (move?.type === 'start-at') held.value = { state, hero: hero.id === lifted ? undefined : hero.id };
    else if (move) session.play(move);
    else session.explain(`${describeHero(siege, hero)}.`, hero.hasPlayed ? 'turn-order' : undefined);
  }

  function onTile(tile: TileId, hero = lifted): void {
    const [offered, another] = movesAt(tile, hero);
    const move =
      offered ?? (choice && !session.isReadOnly && actor?.tile !== tile ? attemptAt(tile, step, hero) : undefined);
    const occupant = heroesOn(state, tile).find((each) => moves.some((other) => picksHero(other, each)));
    if (another) held.value = { state, tile };
    else if (move) session.play(move);
    else if (occupant) onHero(occupant);
    else session.explain(`${describeTile(siege, tile)}.`);
  }

  const movers = isMuster ? state.heroes : actor && (step.step === 'turn' || step.step === 'order') ? [actor] : [];
  return {
    lit: moves.flatMap((move) => tileOf(move, lifted) ?? []),
    chosen: pending ?? actor?.tile,
    active: lifted ?? actor?.id,
    draggable: choice ? movers.map(({ id }) => id) : [],
    onHero,
    onTile: (tile) => onTile(tile),
    onDrop: (figure, tile) => onTile(tile, isMuster ? (figure as HeroId) : undefined),
    instruction: instructionFor(siege, step, lifted),
    controls: (
      <>
        {rolling?.for === 'defence' && <DiceRow session={session} />}
        {rolling && <Dice siege={siege} check={rolling} onRoll={(face) => session.play(face)} />}
        {buttons.length > 0 && <Choices siege={siege} moves={buttons} onPlay={(move) => session.play(move)} />}
      </>
    ),
  };
}
