/** What each answer does. Every function returns the steps that follow from it, first to last. */
import type { CardId, Seat } from '../../core/contract.ts';
import { at, remove } from '../../core/lists.ts';
import { takeDrawn } from '../../core/piles.ts';
import type { Catalogue } from '../cards/catalogue.ts';
import type { Emit, Event } from '../text/reasons.ts';
import { wordingOf } from '../text/wording.ts';
import { resolve, triggersAfter } from './effects.ts';
import { cardSpentBy, isPlay, memberOf, place } from './plays.ts';
import { powersText } from './powers.ts';
import type { Move, Play, State, Step, Table, TurnStep } from './state.ts';

export function chooseFirstPlayer(table: Table, face: number, emit: Emit): Step[] {
  table.first = face - 1;
  table.board.active = table.first;
  emit?.({ text: `${table.names[table.first]} goes first.`, rule: 'first-player' });
  return [];
}

export function takeCard({ table, hands, deck }: State, step: Step, card: CardId, emit: Emit): Step[] {
  if (step.step === 'deal-hero') return recruit(table, step.seat, card, emit);
  if (step.step !== 'draw' && step.step !== 'reveal') throw new Error(`"${step.step}" draws no card`);
  takeDrawn(deck, card);
  step.count--;
  if (step.step === 'reveal') {
    table.board.encounter.push({ card, sprung: false });
    emit?.({ text: `${card} is revealed.`, rule: 'reveal' });
  } else {
    at(hands, step.seat).push(card);
    const name = table.names[step.seat];
    emit?.({
      text: `${name} draws a card.`,
      rule: table.round === 0 ? 'opening-hand' : 'drawing',
      secret: { seats: [step.seat], text: `${name} draws ${card}.` },
    });
  }
  return [step];
}

export function makeMove(cards: Catalogue, state: State, step: Step, move: Move, emit: Emit): Step[] {
  if (!('seat' in step)) throw new Error(`"${step.step}" takes no move`);
  const { table, hands } = state;
  const { seat } = step;
  const name = table.names[seat];
  const party = at(table.board.parties, seat);
  switch (move.type) {
    case 'recruit':
      return recruit(table, seat, move.hero, emit);
    case 'level': {
      const level = ++memberOf(party, move.hero).level;
      emit?.({
        text: `${name}’s ${move.hero} reaches level ${level}: ${powersText(at(cards(move.hero).levels, level - 1))}.`,
        rule: step.step === 'level' ? 'level-up' : 'starting-levels',
      });
      return [];
    }
    case 'fight':
    case 'loot': {
      party.stance = move.type;
      emit?.({ text: `${name} ${move.type}s.`, rule: 'fight-or-loot' });
      if (move.type === 'fight') return [];
      const triggers = triggersAfter(cards, table.board, 'loot', seat);
      return [{ step: 'draw', seat, count: 1 }, ...triggers.flatMap((each) => resolve(cards, state, each, emit))];
    }
    case 'discard':
      remove(at(hands, seat), move.card);
      table.discards.push(move.card);
      emit?.({ text: `${name} discards ${move.card}.`, rule: 'discarding' });
      return step.step === 'discard' ? [{ step: 'discard', seat, count: step.count - 1 }] : [];
    case 'claim': {
      const { encounter } = table.board;
      encounter.splice(
        encounter.findIndex(({ card }) => card === move.card),
        1,
      );
      at(hands, seat).push(move.card);
      emit?.({ text: `${name} claims ${move.card}.`, rule: 'claiming' });
      return [];
    }
    case 'leave-relics':
      emit?.({ text: `${name} takes no relic.`, rule: 'claiming' });
      return [];
    default:
      if (step.step !== 'turn') throw new Error(`"${move.type}" needs a turn`);
      return isPlay(move) ? play(cards, state, step, move, emit) : endTurn(table, step, emit);
  }
}

function recruit(table: Table, seat: Seat, hero: CardId, emit: Emit): Step[] {
  remove(table.bench, hero);
  at(table.board.parties, seat).members.push({ hero, level: 1, relic: null, heroUsed: false, relicUsed: false });
  emit?.({ text: `${hero} joins ${table.names[seat]}.`, rule: 'choosing-heroes' });
  return [];
}

function play(cards: Catalogue, state: State, turn: TurnStep, move: Play, emit: Emit): Step[] {
  const { table, hands } = state;
  const { seat } = turn;
  const spent = cardSpentBy(move);
  const replaced = move.type === 'equip' ? memberOf(at(table.board.parties, seat), move.hero).relic : null;
  emit?.(playEvent(cards, at(table.names, seat), move, replaced));
  if (spent !== undefined) remove(at(hands, seat), spent);
  turn.played = true;
  const trigger = place(cards, table.board, seat, move);
  const steps = trigger ? resolve(cards, state, trigger, emit) : [];
  // These reach the pile last, so an ability never takes back the card that paid for it.
  if (spent !== undefined && move.type === 'use') table.discards.push(spent);
  if (replaced !== null) table.discards.push(replaced);
  return [...steps, { step: 'spring' }, turn];
}

function playEvent(cards: Catalogue, name: string, move: Play, replaced: CardId | null): Event {
  const { kind, powers, asFoe, whileUsed } = cards(move.card);
  switch (move.type) {
    case 'ally':
      return { text: `${name} allies with ${move.card}: ${powersText(powers)}.`, rule: 'allies' };
    case 'trap':
      return {
        text: `${name} plays ${move.card}${asFoe ? `: ${wordingOf(kind, asFoe).text}` : '.'}`,
        rule: 'playing-traps',
      };
    case 'unleash':
      return { text: `${name} unleashes ${move.card} into the encounter.`, rule: 'playing-bosses' };
    case 'equip':
      return replaced === null
        ? { text: `${name} equips ${move.hero} with ${move.card}.`, rule: 'equipping' }
        : { text: `${name} equips ${move.hero} with ${move.card}, discarding ${replaced}.`, rule: 'replacing' };
    case 'use': {
      const cost = move.pay === undefined ? '' : ` by discarding ${move.pay}`;
      const text = `${name} uses ${move.card}${cost}${whileUsed ? `: ${wordingOf(kind, whileUsed).text}` : '.'}`;
      return { text, rule: kind === 'hero' ? 'hero-abilities' : 'relic-abilities' };
    }
  }
}

/** The round ends when every player has passed in a row. */
function endTurn({ names }: Table, { seat, passes, opening, played }: TurnStep, emit: Emit): Step[] {
  const inARow = opening || played ? 0 : passes + 1;
  if (!played && names.length > 1)
    emit?.({ text: `${names[seat]} passes.`, rule: opening ? 'opening-turn' : 'passing' });
  if (inARow === names.length) return [];
  return [{ step: 'turn', seat: (seat + 1) % names.length, passes: inARow, opening: false, played: false }];
}

/** A move in a few words: "equips Ember Rod". */
export function moveText(move: Move): string {
  switch (move.type) {
    case 'fight':
    case 'loot':
      return `${move.type}s`;
    case 'pass':
      return 'passes';
    case 'leave-relics':
      return 'takes no relic';
    case 'recruit':
      return `recruits ${move.hero}`;
    case 'level':
      return `levels up ${move.hero}`;
    case 'ally':
    case 'trap':
      return `plays ${move.card}`;
    case 'unleash':
      return `unleashes ${move.card}`;
    default:
      return `${move.type}s ${move.card}`;
  }
}
