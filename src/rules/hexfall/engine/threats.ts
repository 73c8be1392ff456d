/** What the monsters will do if the heroes stop now. It is found by playing their phase on copies of the game. */
import { createRng, shuffled } from '../../core/chance.ts';
import { clone } from '../../core/json.ts';
import { at, countBy, range, sumBy, unique } from '../../core/lists.ts';
import type { TileId } from '../board/board.ts';
import type { HeroId } from './content.ts';
import type { Event } from './events.ts';
import { isAlive } from './figures.ts';
import { nextPrompt } from './game.ts';
import { FACES } from './odds.ts';
import type { Move, Siege } from './state.ts';
import { applyInput, currentStep } from './steps.ts';

/** Health that stands to be lost. Half of all phases take `likely` or less. */
export interface Loss {
  readonly likely: number;
  readonly worst: number;
}

export interface Risk extends Loss {
  readonly hero: HeroId;
  readonly fallChance: number;
}

export interface Threats {
  /** The phase as it goes if every die does its least. No die changes a spawn or a move. */
  readonly events: readonly Event[];
  /** Each hero who can be hurt. */
  readonly heroes: readonly Risk[];
  /** The same, for all the heroes of a tile together. */
  readonly tiles: readonly (Loss & { readonly tile: TileId })[];
  readonly villages: readonly { readonly tile: TileId; readonly from: number; readonly to: number }[];
}

const TRIALS = 120;

/** For each die of a phase, its face in each trial. Every face comes equally often, so one die's odds are exact. */
const dice: number[][] = [];

function faceOf(die: number, trial: number): number {
  dice[die] ??= shuffled(
    range(TRIALS).map((each) => at(FACES, each % FACES.length)),
    createRng(`die ${die}`),
  );
  return at(dice[die], trial);
}

/** Settles ties as the app would, until the phase is over or no face is given for a die. */
function playOn(siege: Siege, faceFor: (die: number) => number | undefined): void {
  for (let die = 0; currentStep(siege.state).step !== 'party'; ) {
    const prompt = nextPrompt(siege);
    const input = prompt.kind === 'roll' ? faceFor(die++) : prompt.kind === 'choice' ? prompt.suggested : undefined;
    if (input === undefined) return;
    applyInput(siege, input);
  }
}

/** @param considered A legal move that takes a hero to another tile, to be made first. */
export function threatsOf(from: Siege, considered?: Move): Threats {
  const opening: Event[] = [];
  const siege: Siege = { ...from, state: clone(from.state), emit: (event) => opening.push(event) };
  if (considered) applyInput({ ...siege, emit: undefined }, considered);
  const heroes = siege.state.heroes.filter(isAlive).map(({ id, tile }) => ({ id, tile }));
  applyInput(siege, { type: 'monster-phase' });
  playOn(siege, () => undefined);

  function trial(faceFor: (die: number) => number): Event[] {
    const events: Event[] = [];
    playOn({ ...siege, state: clone(siege.state), emit: (event) => events.push(event) }, faceFor);
    return events;
  }
  const events = [...opening, ...trial(() => 1)];
  const cruellest = trial(() => 6);
  const trials = range(TRIALS).map((each) => trial((die) => faceOf(die, each)));

  function lossOf(group: readonly { id: HeroId }[]): Loss {
    const lostIn = (phase: readonly Event[]): number =>
      sumBy(phase, (event) =>
        event.type === 'hero-wounded' && group.some(({ id }) => id === event.hero) ? event.from - event.to : 0,
      );
    const losses = trials.map(lostIn).sort((left, right) => left - right);
    return { likely: at(losses, TRIALS / 2), worst: Math.max(at(losses, -1), lostIn(cruellest)) };
  }
  const fallChance = (hero: HeroId): number =>
    countBy(trials, (phase) => phase.some((event) => event.type === 'fell' && event.hero === hero)) / TRIALS;
  const raids = events.flatMap((event) =>
    event.type === 'village-damaged' || event.type === 'village-destroyed' ? [event] : [],
  );

  return {
    events,
    heroes: heroes
      .map((hero) => ({ hero: hero.id, ...lossOf([hero]), fallChance: fallChance(hero.id) }))
      .filter(({ worst }) => worst > 0),
    tiles: unique(heroes.map(({ tile }) => tile))
      .map((tile) => ({ tile, ...lossOf(heroes.filter((hero) => hero.tile === tile)) }))
      .filter(({ worst }) => worst > 0),
    villages: unique(raids.map(({ tile }) => tile)).map((tile) => {
      const own = raids.filter((raid) => raid.tile === tile);
      return { tile, from: at(own, 0).from, to: at(own, -1).to };
    }),
  };
}
