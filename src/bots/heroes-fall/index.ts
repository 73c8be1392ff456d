import { pick } from '../../rules/core/chance.ts';
import type { Rng } from '../../rules/core/contract.ts';
import { nameAmong } from '../../rules/core/folding.ts';
import { at, range } from '../../rules/core/lists.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import { listed } from '../../rules/core/words.ts';
import { type Content, deckId, decksFor, decksOf, LIMITS, lacksOf } from '../../rules/heroes-fall/cards/cards.ts';
import { type Catalogue, createCatalogue } from '../../rules/heroes-fall/cards/catalogue.ts';
import { createGame } from '../../rules/heroes-fall/engine/game.ts';
import type { Move, Options, State, View } from '../../rules/heroes-fall/engine/state.ts';
import { type Bot, type BotKit, randomBot } from '../core/bot.ts';
import { winChanceAfter } from '../core/chances.ts';
import { reasonFor } from './hint.ts';
import { masterMove } from './master.ts';
import { noviceMove } from './novice.ts';
import { veteranMove } from './veteran.ts';

function deckCalled(content: Content, wanted: string, players: number, rng: Rng): string {
  const decks = decksOf(content);
  if (decks.length === 0) throw new Refusal('This set has no dungeon cards.');
  const deck =
    nameAmong(decks, wanted) ?? (deckId(wanted) === 'random' ? pick(decksFor(content, players), rng) : undefined);
  if (deck === undefined) {
    throw new Refusal(`There is no deck called "${wanted}". Choose ${listed([...decks.map(deckId), 'random'], 'or')}.`);
  }
  return deck;
}

function veteranWith(cards: Catalogue): Bot<View, Move> {
  return ({ view, moves }) => veteranMove(cards, view, moves);
}

export default {
  bots(content) {
    const cards = createCatalogue(content);
    const game = createGame(content);
    const veteran = veteranWith(cards);
    const always =
      (type: 'fight' | 'loot'): Bot<View, Move> =>
      (turn) =>
        at(turn.view.table.steps, -1).step === 'declare' ? { type } : veteran(turn);
    return {
      random: randomBot,
      novice: (turn) => noviceMove(cards, turn),
      veteran,
      master: (turn) => masterMove(game, cards, turn),
      'always-fight': always('fight'),
      'always-loot': always('loot'),
    };
  },

  hint(content, turn) {
    const cards = createCatalogue(content);
    const game = createGame(content);
    const move = masterMove(game, cards, turn);
    const reason = reasonFor(cards, turn.view, move);
    // A solo game is won sooner or later, and never lost.
    if (turn.view.handSizes.length === 1) return { move, reason };
    return { move, reason, winChance: winChanceAfter(game, veteranWith(cards), turn, move) };
  },

  simulation: {
    flags: [{ name: 'deck', help: 'drowned-crypt, ember-forge, a deck of your own, or random', fallback: 'random' }],
    options(flags, sides = 2, content, rng) {
      if (sides > LIMITS.players) throw new Refusal(`Heroes Fall takes 1 to ${LIMITS.players} players, not ${sides}.`);
      const deck = deckCalled(content, String(flags.deck), sides, rng);
      const lacks = lacksOf(content, deck, sides);
      if (lacks.length > 0) throw new Refusal(lacks.join(' '));
      return { names: range(sides).map((seat) => `Player ${seat + 1}`), deck, heroes: 'dealt' };
    },
    rotates: true,
    maxRounds: 200,
    firstSide: ({ table }) => table.first,
    facts: ({ table: { victory, round } }) => [
      ...(victory?.by === 'boss' ? ['Won by a boss'] : []),
      ...(round <= 3 ? ['Over in three encounters'] : []),
    ],
    cards: ({ heroes, dungeon }) => [...heroes, ...dungeon],
    meet({ hands, table }, { type }, seat, note) {
      if (type !== 'fight' && type !== 'loot') return;
      for (const card of at(hands, seat)) note(seat, card);
      if (type === 'fight') for (const { card } of table.board.encounter) note(seat, card);
    },
    holdings: ({ table }) => table.board.parties.map(({ members }) => members.map(({ hero }) => hero)),
  },
} satisfies BotKit<Content, Options, State, Move, View>;
