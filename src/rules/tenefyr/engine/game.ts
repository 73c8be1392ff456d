/** The digital game: what it asks for at each step, and where each answer goes. */
import type { CardId, Choice, Draw, Emit, Game, Prompt } from '../../core/contract.ts';
import { clone } from '../../core/json.ts';
import { at, range, remove, sumBy } from '../../core/lists.ts';
import { capitalised, counted } from '../../core/words.ts';
import { type Content, cardsOf, DUNGEON_LEVELS, MAX_HEROES } from '../cards/cards.ts';
import { type Catalogue, catalogueOf, copiesOf, startingBasics } from '../cards/catalogue.ts';
import { describe } from '../text/describe.ts';
import { beginPhase, type Event, entered, moved, summoned } from './events.ts';
import {
  BOSS,
  dungeonName,
  ENEMIES,
  LOST,
  levelOf,
  mustFaceBoss,
  type RuleId,
  stepsInWords,
  theParty,
  WON,
} from './expedition.ts';
import { beginFight, drawCard, drawExtra, forceDiscard, keep, redraw, redrawBar } from './fight.ts';
import { obstacle } from './obstacles.ts';
import { heroNameOf, peopleAmong } from './party.ts';
import { cardsInPlay, type Move, type Options, type Site, type Tenefyr, turnOf } from './state.ts';
import { leave, takeReward } from './village.ts';

export const KEEP: Move = { type: 'keep' };
export const SKILL: Move = { type: 'skill' };
export const REDRAW: Move = { type: 'redraw' };
export const GO_ON: Move = { type: 'go-on' };
export const RETREAT: Move = { type: 'retreat' };

const ENTER = range(BOSS + 1).map((site): Move => ({ type: 'enter', site }));
const REWARD = range(MAX_HEROES).map((seat): Move => ({ type: 'reward', seat }));
const DECKS = range(MAX_HEROES).map((seat) => `deck-${seat}`);
/** The seats of a party, by its size. */
const SEATS = range(MAX_HEROES + 1).map(range);

export function createGame(content: Content): Game<Options, Tenefyr, Move, Tenefyr, Event> {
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
    obstacle: (state, move) => obstacle(cards, state, move),
    describe: (event, view) => describe(event, view, cards),
    measure: (state) => deckPowers(cards, state),
    label: (state, input) => (typeof input === 'object' ? label(state, input) : 'Draw'),
    sides: ({ heroes }) => theParty(heroes.length),
    standing: (state) => ({ names: state.heroes.map(({ name }) => name), round: state.trips, status: statusOf(state) }),
    billing: (state, { people, heroes }) => ({
      format: `${capitalised(state.difficulty)} · ${state.boss}`,
      score: state.step === 'won' ? counted(state.trips, 'trip') : statusOf(state),
      people:
        people ??
        peopleAmong(
          content,
          heroes.map(({ name }) => name),
        ),
      heroes: heroes.map(({ card }) => [heroNameOf(content, card)]),
    }),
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
        state,
        ENTER.filter((_, site) => at(state.sites, site).left > 0),
      );
    case 'onward':
      return partyChoice(state, [GO_ON, RETREAT]);
    case 'reward':
      return partyChoice(state, REWARD.slice(0, state.heroes.length));
    case 'won':
      return WON;
    case 'lost':
      return LOST;
  }
}

function partyChoice({ first, heroes }: Tenefyr, moves: readonly Move[]): Choice<Move> {
  return { kind: 'choice', seat: first, moves, sharedWith: at(SEATS, heroes.length) };
}

function handChoice(cards: Catalogue, state: Tenefyr): Choice<Move> {
  const { seat } = turnOf(state);
  const moves = [KEEP];
  if (at(state.heroes, seat).skill !== null) moves.push(SKILL);
  if (!redrawBar(cards, state)) moves.push(REDRAW);
  return moves.length > 1 ? { kind: 'choice', seat, moves } : { kind: 'choice', seat, moves, suggested: KEEP };
}

function receive(cards: Catalogue, state: Tenefyr, card: CardId, emit?: Emit<Event>): void {
  if (state.step === 'draw') drawCard(state, card, emit);
  else if (state.step === 'extra-draw') drawExtra(cards, state, card, emit);
  else if (state.step === 'forced-discard') forceDiscard(cards, state, card, emit);
  else place(cards, state, card, emit);
}

function place(cards: Catalogue, state: Tenefyr, card: CardId, emit?: Emit<Event>): void {
  const site = siteToTurnUp(state);
  const here = at(state.sites, site);
  if (here.enemy === null) turnUpEnemy(cards, state, site, card, emit);
  else {
    const level = levelOf(site);
    remove(at(state.spareRewards, level - 1), card);
    here.reward = card;
    emit?.(moved(card, { zone: 'spare-rewards', level }, { zone: 'reward', site }, 'layout'));
  }
}

function turnUpEnemy(cards: Catalogue, state: Tenefyr, site: number, card: CardId, emit?: Emit<Event>): void {
  const level = levelOf(site);
  remove(at(state.unseen, level - 1), card);
  at(state.sites, site).enemy = card;
  emit?.(moved(card, { zone: 'unseen', level }, { zone: 'enemy', site }, reasonToTurnUp(state, site)));
  if (state.step === 'reveal') beginFight(cards, state, site, card, emit);
  else if (state.trips > 0) emit?.({ type: 'revealed', site, card, rule: 'unfinished' });
}

function reasonToTurnUp({ step, trips }: Tenefyr, site: number): RuleId {
  if (site === BOSS) return 'boss-stages';
  if (step === 'reveal') return 'going-on';
  return trips > 0 ? 'unfinished' : 'layout';
}

export function isBossDue({ steps, sites }: Tenefyr): boolean {
  return mustFaceBoss(
    steps,
    sites.some(({ left }, site) => site !== BOSS && left > 0),
  );
}

function reachVillage(cards: Catalogue, state: Tenefyr, emit?: Emit<Event>): void {
  if (isBossDue(state)) {
    emit?.(summoned(state.steps));
    enter(cards, state, BOSS, emit);
  } else beginPhase(state, 'village', emit);
}

function enter(cards: Catalogue, state: Tenefyr, site: number, emit?: Emit<Event>): void {
  const { enemy } = at(state.sites, site);
  state.site = site;
  if (site !== BOSS) state.trips++;
  emit?.(entered(site, state.trips));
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
      emit?.({ type: 'went-on', rule: 'going-on' });
      beginPhase(state, 'reveal', emit);
      break;
    case 'retreat':
      leave(cards, state, 'retreat', emit);
      break;
    case 'reward':
      takeReward(cards, state, move.seat, emit);
  }
}

function label(state: Tenefyr, move: Move): string {
  const acting = (): string => at(state.heroes, turnOf(state).seat).name;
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

/** The printed power of all that each hero owns, apart from the skill. */
function deckPowers(cards: Catalogue, state: Tenefyr): number[] {
  return state.heroes.map(({ deck, discard }, seat) => {
    const owned = [...deck, ...discard, ...cardsInPlay(state, seat)].map(cards.playable);
    return sumBy(owned, ({ kind, power }) => (kind === 'skill' ? 0 : power));
  });
}

function statusOf({ step, site, sites, steps, trips, boss }: Tenefyr): string {
  if (step === 'won') return `beat the ${boss}`;
  if (site === BOSS) return `${boss} · stage ${ENEMIES - at(sites, BOSS).left + 1} of ${ENEMIES}`;
  return `trip ${site === null ? trips + 1 : trips} · ${stepsInWords(steps)}`;
}
