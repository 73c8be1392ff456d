/** The order of play: each input is applied, then steps run until one needs another. */
import type { Input } from '../../core/contract.ts';
import { at } from '../../core/lists.ts';
import { correct } from '../table/corrections.ts';
import { tell } from '../table/deeds.ts';
import { attack, attackHeroes, beginAssault } from './assault.ts';
import { tagOf } from './events.ts';
import { findMonster, hasReroll, heroOf, isAlive, monsterOf, phaseOf } from './figures.ts';
import { endingOf, sealPortal } from './harm.ts';
import { promptFor } from './prompts.ts';
import { isStillDue, resolve, roll } from './rolls.ts';
import { arrivalsDue, spawnAt, spawnRest } from './spawning.ts';
import { type Ending, type Move, type Phase, type Siege, type State, type Step, schedule } from './state.ts';
import { obey } from './targeting.ts';
import { canWalk, endRound, endTurn, playTurn, takeTurn } from './turns.ts';

export function currentStep(state: State): Step {
  return at(state.steps, -1);
}

/** Whether the monsters could come now, and would go by the rules. An Overseer's do as they are told. */
export function isForeseeable(state: State): boolean {
  return !state.options.overseer && !endingOf(state) && ['muster', 'party', 'turn'].includes(currentStep(state).step);
}

export function applyInput(siege: Siege, input: Input<Move>): void {
  const { state, emit } = siege;
  const step = currentStep(state);
  const isMove = typeof input === 'object';
  const stage = emit && (isMove && input.type === 'monster-phase' ? 'monster' : stageOf(state));
  if (isMove) applyMove(siege, step, input);
  else if (step.step === 'roll') {
    state.steps.pop();
    roll(siege, step.check, Number(input), step.isReroll);
  }
  proceed(siege);
  if (emit && stageOf(state) !== stage) announceStage(siege);
}

/** None while the last hero's Last Stand has yet to decide the game. */
function stageOf(state: State): Phase | Ending | undefined {
  return endingOf(state) ?? (state.heroes.some(isAlive) ? phaseOf(state) : undefined);
}

/** No step marks the start of the hero phase or the end of the game, so they are noticed afterwards. */
function announceStage({ state, emit }: Siege): void {
  const ending = endingOf(state);
  if (ending) emit?.({ type: 'ended', ending, rule: ending === 'saved' ? 'winning' : 'losing' });
  else if (stageOf(state)) emit?.({ type: 'phase-began', phase: phaseOf(state), rule: 'round' });
}

function proceed(siege: Siege): void {
  const { state } = siege;
  while (!endingOf(state)) {
    const step = currentStep(state);
    // The party says when the monsters come, even with no hero left to play.
    if (step.step === 'party') return;
    // These two are most of a game, and are known to ask without their prompts being made.
    if (step.step === 'turn' ? canWalk(state, step) : step.step === 'roll' && isStillDue(state, step.check)) return;
    const prompt = promptFor(siege, step);
    if (!prompt) {
      state.steps.pop();
      run(siege, step);
    } else if (prompt.kind === 'choice' && prompt.moves.length === 1) applyMove(siege, step, at(prompt.moves, 0));
    else return;
  }
}

/** Does a step that has nothing to ask. */
function run(siege: Siege, step: Step): void {
  const { state, emit } = siege;
  switch (step.step) {
    case 'spawn':
      schedule(state, ...arrivalsDue(siege));
      break;
    case 'arrive':
      spawnRest(siege, step);
      break;
    case 'advance':
      schedule(state, ...state.monsters.map(({ id }): Step => ({ step: 'order', monster: id })));
      break;
    case 'assault':
      beginAssault(siege);
      break;
    case 'attack': {
      const monster = findMonster(state, step.monster);
      if (monster) attack(siege, monster);
      break;
    }
    case 'turn':
      endTurn(siege, heroOf(state, step.hero));
      break;
    case 'luck':
      if (isStillDue(state, step.check)) resolve(siege, step.check, step.face);
      break;
    case 'spare-shard':
      emit?.({ type: 'shard-lost', rule: 'second-shard' });
  }
}

function monsterPhase(siege: Siege, isFirst: boolean): void {
  const { state } = siege;
  if (!isFirst) endRound(siege);
  siege.emit?.({ type: 'phase-began', phase: 'monster', rule: 'round' });
  state.steps = [];
  schedule(state, { step: 'spawn' }, { step: 'advance' }, { step: 'assault' }, { step: 'party' });
}

function applyMove(siege: Siege, step: Step, move: Move): void {
  const { state, emit } = siege;
  switch (move.type) {
    case 'set-mode':
      state.options.mode = move.mode;
      emit?.({ type: 'mode-changed', mode: move.mode, rule: 'corrections' });
      break;
    case 'start-at':
      heroOf(state, move.hero).tile = move.tile;
      emit?.({ type: 'started', hero: move.hero, tile: move.tile, rule: 'starting-tiles' });
      break;
    case 'monster-phase':
      monsterPhase(siege, step.step === 'muster');
      break;
    case 'spawn-at':
      if (step.step === 'arrive') spawnAt(siege, step, move.tile);
      break;
    case 'order':
      state.steps.pop();
      obey(siege, move);
      break;
    case 'defend':
      if (step.step === 'attack') {
        state.steps.pop();
        const monster = monsterOf(state, step.monster);
        emit?.({ type: 'faced', hero: move.hero, monster: tagOf(monster), rule: 'assigning-attacks' });
        attackHeroes(siege, monster, [heroOf(state, move.hero)]);
      }
      break;
    case 'no-roll':
      state.steps.pop();
      if (step.step === 'roll') resolve(siege, step.check);
      break;
    case 'keep':
    case 'reroll':
      if (step.step === 'luck') tryLuck(siege, step, move.type === 'reroll');
      break;
    case 'last-stand':
      state.steps.pop();
      emit?.({ type: 'last-stand', tile: move.tile, rule: 'last-stand' });
      sealPortal(siege, move.tile);
      break;
    case 'give-shard':
      state.steps.pop();
      heroOf(state, move.hero).hasShard = true;
      emit?.({ type: 'shard-given', hero: move.hero, rule: 'second-shard' });
      break;
    case 'take-turn':
      takeTurn(siege, move.hero);
      break;
    case 'walk':
    case 'attack':
    case 'seal':
    case 'loot':
    case 'rest':
    case 'inspire':
    case 'end-turn':
      if (step.step === 'turn') playTurn(siege, step, move);
      break;
    case 'correct':
      correct(siege, move);
      break;
    default:
      tell(siege, move);
  }
}

/** Each hero with Luck is asked in turn, until one uses it. */
function tryLuck({ state, emit }: Siege, step: Extract<Step, { step: 'luck' }>, isUsed: boolean): void {
  const lucky = step.heroes.map((id) => heroOf(state, id)).filter(hasReroll);
  step.heroes = lucky.slice(1).map(({ id }) => id);
  if (!isUsed) return;
  const hero = at(lucky, 0);
  hero.rerolls++;
  emit?.({ type: 'rerolled', hero: hero.id, face: step.face, rule: 'luck' });
  state.steps.pop();
  schedule(state, { step: 'roll', check: step.check, isReroll: true });
}
