import { shuffled } from '../../core/chance.ts';
import { type CardId, type Game, isMove, type Rng, type Standing } from '../../core/contract.ts';
import { clone } from '../../core/json.ts';
import { at, remove } from '../../core/lists.ts';
import { createPile, pileSize } from '../../core/piles.ts';
import { counted } from '../../core/words.ts';
import { type Content, decksOf } from '../cards/cards.ts';
import { createCatalogue } from '../cards/catalogue.ts';
import { levelsOf } from './board.ts';
import { chooseFirstPlayer, makeMove, moveText, takeCard } from './inputs.ts';
import { promptOf } from './prompts.ts';
import { deckList, setUp } from './setup.ts';
import type { Move, Options, State, Table, View } from './state.ts';
import { run, schedule } from './steps.ts';

export type HeroesFall = Game<Options, State, Move, View>;

export function createGame(content: Content): HeroesFall {
  const cards = createCatalogue(content);
  const deckLists = new Map(decksOf(content).map((deck) => [deck, deckList(content, deck)]));
  return {
    setup: (options) => setUp(content, options),
    next: (state) => promptOf(cards, state),

    apply(state, input, emit) {
      const { table } = state;
      const step = at(table.steps, -1);
      table.steps.pop();
      if (isMove(input)) schedule(table, makeMove(cards, state, step, input, emit));
      else if (typeof input === 'string') schedule(table, takeCard(state, step, input, emit));
      else schedule(table, chooseFirstPlayer(table, input, emit));
      run(cards, state, emit);
    },

    label({ table }, input) {
      const step = at(table.steps, -1);
      if (isMove(input) && 'seat' in step) {
        const hasPlayed = input.type === 'pass' && step.step === 'turn' && step.played;
        return `${table.names[step.seat]} ${hasPlayed ? 'ends the turn' : moveText(input)}`;
      }
      return typeof input === 'string' ? 'A card is drawn' : 'The first player is chosen';
    },

    sides: ({ table }) => table.names.map((name, seat) => ({ name, seats: [seat] })),
    standing: ({ table }) => standingOf(table),

    view: ({ table, hands, deck }, seat = 0) => ({
      table,
      seat,
      hand: at(hands, seat),
      handSizes: hands.map((hand) => hand.length),
      deckSize: pileSize(deck),
    }),
    determinise: (view, rng) => determinise(deckLists.get(view.table.deckName) ?? [], view, rng),
  };
}

/** The dungeon cards that everyone can see. */
export function faceUpCards({ board, discards }: Table): CardId[] {
  const found = [...discards, ...board.encounter.map(({ card }) => card)];
  for (const { allies, members } of board.parties) {
    found.push(...allies);
    for (const { relic } of members) if (relic !== null) found.push(relic);
  }
  return found;
}

function determinise(deck: readonly CardId[], { table, seat, hand, handSizes }: View, rng: Rng): State {
  const unseen = [...deck];
  for (const card of [...faceUpCards(table), ...hand]) remove(unseen, card);
  const dealt = shuffled(unseen, rng);
  const hands = handSizes.map((size, other) => (other === seat ? [...hand] : dealt.splice(0, size)));
  return { table: clone(table), hands, deck: createPile(dealt) };
}

function standingOf({ names, round, board, victory }: Table): Standing {
  const levels = board.parties.map(levelsOf);
  const progress = names.length === 1 ? counted(at(levels, 0), 'level') : `levels ${levels.join('–')}`;
  return {
    names,
    round,
    status: round === 0 ? 'choosing heroes' : `encounter ${round} · ${progress}`,
    ...(victory && names.length === 1 && { soloScore: round }),
  };
}
