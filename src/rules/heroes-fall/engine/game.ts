import { type Game, isMove, type Standing } from '../../core/contract.ts';
import { idOf } from '../../core/design.ts';
import { at } from '../../core/lists.ts';
import { counted } from '../../core/words.ts';
import { type Content, decksOf } from '../cards/cards.ts';
import { createCatalogue } from '../cards/catalogue.ts';
import { billingOf } from '../text/billing.ts';
import { describe } from '../text/describe.ts';
import { labelOf } from '../text/labels.ts';
import { obstacleTo } from '../text/obstacles.ts';
import { levelsOf } from './board.ts';
import { conceal, type Event } from './events.ts';
import { chooseFirstPlayer, makeMove, takeCard } from './inputs.ts';
import { loopsAmong } from './loops.ts';
import { isPlay } from './plays.ts';
import { promptOf } from './prompts.ts';
import { deckList, setUp } from './setup.ts';
import type { Move, Options, State, Table, View } from './state.ts';
import { run, schedule } from './steps.ts';
import { determinise, viewOf } from './view.ts';

export type HeroesFall = Game<Options, State, Move, View, Event>;

export function createGame(content: Content): HeroesFall {
  const cards = createCatalogue(content);
  const deckLists = new Map(decksOf(content).map((deck) => [deck, deckList(content, deck)]));
  const known = new Set([...content.heroes, ...content.dungeon].map(idOf));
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

    obstacle: ({ table }, move) => (isPlay(move) && known.has(move.card) ? obstacleTo(cards, table, move) : undefined),
    loopsAmong,
    label: ({ table }, input) => labelOf(cards, table, input),
    describe: (event, { table }) => describe(cards, event, table.names),
    conceal,
    measure: ({ table }) => table.board.parties.map(levelsOf),
    sides: ({ table }) => table.names.map((name, seat) => ({ name, seats: [seat] })),
    standing: ({ table }) => standingOf(table),
    billing: ({ table: { board, round, deckName } }) =>
      billingOf(
        cards,
        board.parties.map((party) => ({ levels: levelsOf(party), heroes: party.members })),
        round,
        deckName,
      ),
    view: viewOf,
    determinise: (view, rng) => determinise(deckLists.get(view.table.deckName) ?? [], view, rng),
  };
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
