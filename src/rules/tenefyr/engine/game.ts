/** The digital game: what it asks for at each step, and where each answer goes. */
import type { CardId, Choice, Draw, Emit, Game, Prompt, Seat } from '../../core/contract.ts';
import { clone } from '../../core/json.ts';
import { at, range, remove } from '../../core/lists.ts';
import { type Content, cardsOf, DUNGEON_LEVELS, MAX_HEROES } from '../cards/cards.ts';
import { type Catalogue, catalogueOf, copiesOf, startingBasics } from '../cards/catalogue.ts';
import {
  BOSS,
  dungeonName,
  ENEMIES,
  type Event,
  entryEvent,
  GOING_ON,
  LOST,
  levelOf,
  mustFaceBoss,
  stepsInWords,
  summonsEvent,
  theParty,
  WON,
} from './expedition.ts';
import { beginFight, drawCard, drawExtra, forceDiscard, keep, redraw, redrawBar } from './fight.ts';
import { fightOf, type Move, type Options, type Site, type Tenefyr } from './state.ts';
import { leave, takeReward } from './village.ts';

export const KEEP: Move = { type: 'keep' };
export const SKILL: Move = { type: 'skill' };
export const REDRAW: Move = { type: 'redraw' };
export const GO_ON: Move = { type: 'go-on' };
export const RETREAT: Move = { type: 'retreat' };

const ENTER = range(BOSS + 1).map((site): Move => ({ type: 'enter', site }));
const REWARD = range(MAX_HEROES).map((seat): Move => ({ type: 'reward', seat }));
const DECKS = range(MAX_HEROES).map((seat) => `deck-${seat}`);

export function createGame(content: Content): Game<Options, Tenefyr, Move, Tenefyr> {
  const cards = catalogueOf(content);
  const basics = startingBasics(content);
  const byLevel = (kind: 'dungeon' | 'reward'): CardId[][] =>
    range(DUNGEON_LEVELS).map((index) => copiesOf(cardsOf(content, kind).filter(({ level }) => level === index + 1)));
  const [enemies, rewards, stages] = [byLevel('dungeon'), byLevel('reward'), cardsOf(content, 'stage')];

  return {
    setup: ({ heroes, boss, difficulty, suddenDeath, noRedraw }) => ({
      boss,
      difficulty,
      suddenDeath,
      noRedraw,
      heroes: heroes.map(({ card, name }) => ({
        card,
        name,
        deck: [card, ...basics].sort(),
        discard: [],
        skill: cards.skillOf(card),
      })),
      sites: ENTER.map(() => ({ left: ENEMIES, enemy: null, reward: null })),
      unseen: [...clone(enemies), copiesOf(stages.filter((stage) => stage.boss === boss))],
      spareRewards: clone(rewards),
      removed: [],
      steps: content.steps[difficulty],
      trips: 0,
      first: 0,
      step: 'deal',
      site: null,
      fight: null,
      owed: [],
    }),
    next: (state) => next(cards, state),
    apply(state, input, emit) {
      if (typeof input === 'string') receive(cards, state, input, emit);
      else if (typeof input === 'object') play(cards, state, input, emit);
      if (state.step === 'deal' && state.sites.every(isDealt)) reachVillage(cards, state, emit);
    },
    label: (state, input) => (typeof input === 'object' ? label(state, input) : 'Draw'),
    sides: ({ heroes }) => theParty(heroes.length),
    standing: (state) => ({ names: state.heroes.map(({ name }) => name), round: state.trips, status: statusOf(state) }),
    view: (state) => state,
    determinise: (view) => clone(view),
  };
}

/** In the village every open dungeon shows its top card and its reward, and the boss its first stage. */
export function isDealt({ left, enemy, reward }: Site, site: number): boolean {
  return left === 0 || (enemy !== null && (reward !== null || site === BOSS));
}

function siteToTurnUp({ site, sites }: Tenefyr): number {
  return site ?? sites.findIndex((each, index) => !isDealt(each, index));
}

function turnUp(state: Tenefyr): Draw {
  const site = siteToTurnUp(state);
  const level = levelOf(site);
  return at(state.sites, site).enemy === null
    ? { kind: 'draw', pile: `site-${site}`, from: at(state.unseen, level - 1) }
    : { kind: 'draw', pile: `reward-${site}`, from: at(state.spareRewards, level - 1) };
}

function next(cards: Catalogue, state: Tenefyr): Prompt<Move> {
  switch (state.step) {
    case 'draw':
    case 'extra-draw':
    case 'forced-discard': {
      const seat = at(state.owed, -1);
      return { kind: 'draw', pile: at(DECKS, seat), from: at(state.heroes, seat).deck };
    }
    case 'hand':
      return handChoice(cards, state);
    case 'deal':
    case 'reveal':
      return turnUp(state);
    case 'village':
      return partyChoice(
        state.first,
        ENTER.filter((_, site) => at(state.sites, site).left > 0),
      );
    case 'onward':
      return partyChoice(state.first, [GO_ON, RETREAT]);
    case 'reward':
      return partyChoice(state.first, REWARD.slice(0, state.heroes.length));
    case 'won':
      return WON;
    case 'lost':
      return LOST;
  }
}

function partyChoice(seat: Seat, moves: readonly Move[]): Choice<Move> {
  return { kind: 'choice', seat, moves, wholeSide: true };
}

function handChoice(cards: Catalogue, state: Tenefyr): Choice<Move> {
  const { seat } = at(fightOf(state).turns, -1);
  const moves = [KEEP];
  if (at(state.heroes, seat).skill !== null) moves.push(SKILL);
  if (!redrawBar(cards, state)) moves.push(REDRAW);
  return moves.length > 1 ? { kind: 'choice', seat, moves } : { kind: 'choice', seat, moves, suggested: KEEP };
}

function receive(cards: Catalogue, state: Tenefyr, card: CardId, emit?: Emit<Event>): void {
  if (state.step === 'draw') drawCard(state, card);
  else if (state.step === 'extra-draw') drawExtra(cards, state, card, emit);
  else if (state.step === 'forced-discard') forceDiscard(cards, state, card, emit);
  else place(cards, state, card, emit);
}

function place(cards: Catalogue, state: Tenefyr, card: CardId, emit?: Emit<Event>): void {
  const index = siteToTurnUp(state);
  const site = at(state.sites, index);
  const slot = site.enemy === null ? 'enemy' : 'reward';
  remove(at(slot === 'enemy' ? state.unseen : state.spareRewards, levelOf(index) - 1), card);
  site[slot] = card;
  if (state.step === 'reveal') beginFight(cards, state, index, card, emit);
  else if (state.trips > 0) {
    emit?.({ text: `Dungeon ${dungeonName(index)} now shows ${cards.enemy(card).name}.`, rule: 'unfinished' });
  }
}

export function isBossDue({ steps, sites }: Tenefyr): boolean {
  return mustFaceBoss(
    steps,
    sites.some(({ left }, site) => site !== BOSS && left > 0),
  );
}

function reachVillage(cards: Catalogue, state: Tenefyr, emit?: Emit<Event>): void {
  state.step = 'village';
  if (!isBossDue(state)) return;
  emit?.(summonsEvent(state.steps));
  enter(cards, state, BOSS, emit);
}

function enter(cards: Catalogue, state: Tenefyr, site: number, emit?: Emit<Event>): void {
  const { enemy } = at(state.sites, site);
  state.site = site;
  if (site !== BOSS) state.trips++;
  emit?.(entryEvent(site, state.boss));
  if (enemy !== null) beginFight(cards, state, site, enemy, emit);
}

function play(cards: Catalogue, state: Tenefyr, move: Move, emit?: Emit<Event>): void {
  switch (move.type) {
    case 'keep':
    case 'skill':
      keep(cards, state, move.type === 'skill', emit);
      break;
    case 'redraw':
      redraw(cards, state, emit);
      break;
    case 'enter':
      enter(cards, state, move.site, emit);
      break;
    case 'go-on':
      state.step = 'reveal';
      emit?.(GOING_ON);
      break;
    case 'retreat':
      leave(cards, state, 'retreat', emit);
      break;
    case 'reward':
      takeReward(cards, state, move.seat, emit);
  }
}

function label(state: Tenefyr, move: Move): string {
  const acting = (): string => at(state.heroes, at(fightOf(state).turns, -1).seat).name;
  switch (move.type) {
    case 'enter':
      return move.site === BOSS ? 'Face the boss' : `Enter ${dungeonName(move.site)}`;
    case 'keep':
      return `${acting()} keeps`;
    case 'skill':
      return `${acting()}’s skill`;
    case 'redraw':
      return `${acting()} redraws`;
    case 'go-on':
      return 'Go on';
    case 'retreat':
      return 'Retreat';
    case 'reward':
      return `Reward to ${at(state.heroes, move.seat).name}`;
  }
}

function statusOf({ step, site, sites, steps, trips, boss }: Tenefyr): string {
  if (step === 'won') return `beat the ${boss}`;
  if (site === BOSS) return `${boss} · stage ${ENEMIES - at(sites, BOSS).left + 1} of ${ENEMIES}`;
  return `trip ${site === null ? trips + 1 : trips} · ${stepsInWords(steps)}`;
}
