import { miscounts } from '../../core/audit.ts';
import type { CardId } from '../../core/contract.ts';
import { at, countBy, sumBy, unique } from '../../core/lists.ts';
import { type Card, type Content, cardsOf } from '../cards/cards.ts';
import { catalogueOf, copiesOf, playableOf, startingBasics } from '../cards/catalogue.ts';
import type { Table } from '../table/state.ts';
import { BOSS, ENEMIES, levelOf, seatAfter } from './expedition.ts';
import { isBossDue, isDealt } from './game.ts';
import type { Site, Tenefyr } from './state.ts';

type Checks = Record<string, boolean>;

function failed(checks: Checks): string[] {
  return Object.keys(checks).filter((fault) => !checks[fault]);
}

export function auditGame(state: Tenefyr, content: Content): string[] {
  const faults = failed(placeChecks(state, content));
  return faults.length > 0 ? faults : [...failed(stepChecks(state, content)), ...lostCards(state, content)];
}

/** Each card is of a kind that belongs where it lies, and each seat exists. */
function placeChecks(state: Tenefyr, content: Content): Checks {
  const { heroes, sites, fight } = state;
  const byId = new Map(content.cards.map((card) => [card.id, card]));
  const all = (ids: readonly (CardId | null)[], fits: (card: Card) => boolean): boolean =>
    ids.every((id) => {
      const card = id === null ? undefined : byId.get(id);
      return id === null || (card !== undefined && fits(card));
    });
  const isEnemyOf = (level: number) => (card: Card) =>
    card.kind === 'stage' ? level === levelOf(BOSS) : card.kind === 'dungeon' && card.level === level;
  const isReward = ({ kind }: Card): boolean => kind === 'reward';
  const isPlayable = (card: Card): boolean => playableOf(card) !== undefined;
  const seats = [state.first, ...state.owed, ...(fight?.turns ?? []).map(({ seat }) => seat)];
  return {
    'A seat is out of range': seats.every((seat) => seat < heroes.length),
    'A hero is unknown': all(
      heroes.map(({ card }) => card),
      ({ kind }) => kind === 'hero',
    ),
    'A hero is there twice': unique(heroes.map(({ card }) => card)).length === heroes.length,
    'A skill is unknown': all(
      heroes.map(({ skill }) => skill),
      ({ kind }) => kind === 'skill',
    ),
    'A deck holds a card that cannot be played': all(
      heroes.flatMap(({ deck, discard }) => [...deck, ...discard]),
      (card) => isPlayable(card) && card.kind !== 'skill',
    ),
    'A turn holds a card that cannot be played': all(fight?.turns.flatMap(({ cards }) => cards) ?? [], isPlayable),
    'An enemy is out of place':
      sites.every(({ enemy }, site) => all([enemy], isEnemyOf(levelOf(site)))) &&
      state.unseen.every((pile, index) => all(pile, isEnemyOf(index + 1))) &&
      (!fight || all([fight.enemy], isEnemyOf(levelOf(fight.site)))),
    'A reward is out of place':
      all([...sites.map(({ reward }) => reward), ...state.spareRewards.flat()], isReward) &&
      at(sites, BOSS).reward === null,
  };
}

/** The step at hand has all that it will use. */
function stepChecks(state: Tenefyr, content: Content): Checks {
  const { step, heroes, sites, fight, owed } = state;
  const here = state.site === null ? undefined : at(sites, state.site);
  const isDrawing = step === 'draw' || step === 'extra-draw' || step === 'forced-discard';
  const isFighting = isDrawing || step === 'hand';
  const isHome = step === 'deal' || step === 'village';
  const toCome = (level: number, count: (site: Site) => number): number =>
    sumBy(
      sites.filter((_, site) => levelOf(site) === level),
      count,
    );
  const turns = fight?.turns ?? [];
  return {
    'The party is in the wrong place': isHome === (here === undefined) && (isHome || fight?.site === state.site),
    'The boss is already beaten': step === 'won' || at(sites, BOSS).left > 0,
    'A cleared dungeon shows an enemy': sites.every(({ left, enemy }) => left > 0 || enemy === null),
    'The village is not laid out':
      step === 'deal' ? !sites.every(isDealt) : sites.every((each, site) => each === here || isDealt(each, site)),
    'The dungeon has no reward': !here || state.site === BOSS || here.reward !== null,
    'A fight is out of step':
      isFighting === (fight?.result === 'open') && (!isFighting || here?.enemy === fight?.enemy),
    'The turns are out of order':
      !isFighting ||
      ((step === 'forced-discard') === (turns.length === 0) &&
        turns.length <= heroes.length &&
        turns.every(({ seat }, place) => seat === seatAfter(state.first, place, heroes.length))),
    'There is no enemy to turn over':
      (step !== 'onward' && step !== 'reveal') || (here?.enemy === null && here.left > 0),
    'A fight ended without a turn': isFighting || fight === null || turns.length > 0,
    'The boss is overdue': step !== 'village' || !isBossDue(state),
    'No reward is due': step !== 'reward' || here?.left === 0,
    'Cards are owed that cannot be drawn':
      isDrawing === owed.length > 0 &&
      heroes.every(({ deck }, seat) => countBy(owed, (owing) => owing === seat) <= deck.length),
    'A level has run out of enemies': state.unseen.every(
      (pile, index) => pile.length >= toCome(index + 1, ({ left, enemy }) => left - Number(enemy !== null)),
    ),
    'A level has run out of rewards': state.spareRewards.every(
      (pile, index) => pile.length >= toCome(index + 1, ({ left, reward }) => Number(left > 0 && reward === null)),
    ),
    'A hero holds another’s skill': heroes.every(
      ({ card, skill }) => skill === null || skill === catalogueOf(content).skillOf(card),
    ),
  };
}

function lostCards(state: Tenefyr, content: Content): string[] {
  const { heroes, fight } = state;
  const inPlay = fight?.result === 'open' ? fight.turns.flatMap(({ cards }) => cards) : [];
  const stages = cardsOf(content, 'stage').filter(({ boss }) => boss === state.boss);
  return miscounts(
    [
      ...heroes.flatMap(({ card }) => [card, ...startingBasics(content)]),
      ...copiesOf([...cardsOf(content, 'dungeon'), ...cardsOf(content, 'reward'), ...stages]),
    ],
    [
      ...heroes.flatMap(({ deck, discard }) => [...deck, ...discard]),
      ...inPlay.filter((card) => catalogueOf(content).card(card).kind !== 'skill'),
      ...state.sites.flatMap(({ enemy, reward }) => [enemy, reward].filter((card) => card !== null)),
      ...state.unseen.flat(),
      ...state.spareRewards.flat(),
      ...state.removed,
    ],
  );
}

export function auditTable({ names, first, victor, loot, hands, steps, length, step, site, beaten }: Table): string[] {
  return failed({
    'A seat is out of range': Math.max(first, victor ?? 0) < names.length && loot.length === names.length,
    'There are more turns than heroes': hands.length < (step === 'hands' ? names.length : 1),
    'The token is off the track': steps <= length,
    'The party is in a cleared dungeon': step === 'village' || step === 'won' || at(beaten, site) < ENEMIES,
    'The boss is already beaten': step === 'won' || at(beaten, BOSS) < ENEMIES,
  });
}
