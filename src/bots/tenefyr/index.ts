import { pick, shuffled } from '../../rules/core/chance.ts';
import { nameAmong } from '../../rules/core/folding.ts';
import { at } from '../../rules/core/lists.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import { listed } from '../../rules/core/words.ts';
import { type Content, cardsOf, DIFFICULTIES, slug } from '../../rules/tenefyr/cards/cards.ts';
import { type Catalogue, catalogueOf } from '../../rules/tenefyr/cards/catalogue.ts';
import { wholeBossesOf } from '../../rules/tenefyr/cards/lacks.ts';
import { createGame } from '../../rules/tenefyr/engine/game.ts';
import type { Move, Options, Tenefyr } from '../../rules/tenefyr/engine/state.ts';
import { type Bot, type BotKit, randomBot, type Simulation } from '../core/bot.ts';
import { winChanceAfter } from '../core/chances.ts';
import { reasonFor } from './hint.ts';
import { masterMove } from './master.ts';
import { noviceMove } from './novice.ts';
import { odds } from './odds.ts';
import { veteranMove } from './veteran.ts';

const simulation: Simulation<Content, Options, Tenefyr> = {
  flags: [
    { name: 'heroes', help: 'how many heroes, picked at random', fallback: '3', choices: ['2', '3', '4'] },
    { name: 'boss', help: 'a boss, such as chaos-dragon, or random', fallback: 'random' },
    { name: 'difficulty', help: 'how far the token starts from the skull', fallback: 'normal', choices: DIFFICULTIES },
  ],
  options(flags, _, content, rng) {
    const heroes = shuffled(cardsOf(content, 'hero'), rng).slice(0, Number(flags.heroes));
    if (heroes.length < Number(flags.heroes)) throw new Refusal(`This set has only ${heroes.length} heroes.`);
    const bosses = wholeBossesOf(content);
    const boss = flags.boss === 'random' ? pick(bosses, rng) : nameAmong(bosses, String(flags.boss));
    if (boss === undefined) {
      throw new Refusal(
        `There is no boss called "${flags.boss}". Choose ${listed([...bosses.map(slug), 'random'], 'or')}.`,
      );
    }
    const difficulty = DIFFICULTIES.find((each) => each === flags.difficulty) ?? 'normal';
    return {
      heroes: heroes.map(({ id, name }) => ({ card: id, name })),
      boss,
      difficulty,
      suddenDeath: false,
      noRedraw: false,
    };
  },
  rotates: false,
  maxRounds: 500,
  facts: ({ boss, step }) => [`Met ${boss}`, ...(step === 'won' ? [`Beat ${boss}`] : [])],
  cards: ({ cards }) => cards,
  meet({ fight, step, site, sites, heroes }, _move, seat, note) {
    const reward = step === 'reward' && site !== null ? at(sites, site).reward : null;
    for (const card of [fight?.enemy, reward, at(heroes, seat).skill]) if (card) note(0, card);
  },
  holdings: ({ heroes }) => [heroes.flatMap(({ deck, discard }) => [...deck, ...discard])],
};

function veteranWith(cards: Catalogue): Bot<Tenefyr, Move> {
  return ({ view, moves }) => veteranMove(cards, view, moves);
}

export default {
  bots(content) {
    const [game, cards] = [createGame(content), catalogueOf(content)];
    return {
      random: randomBot,
      novice: ({ view, moves }) => noviceMove(cards, view, moves),
      veteran: veteranWith(cards),
      master: (turn) => masterMove(game, cards, turn),
      'never-redraw': ({ view, moves }) =>
        veteranMove(
          cards,
          { ...view, noRedraw: true },
          moves.filter(({ type }) => type !== 'redraw'),
        ),
      'straight-to-boss': ({ view, moves }) =>
        view.step === 'village' ? at(moves, -1) : veteranMove(cards, view, moves),
    };
  },
  hint(content, turn) {
    const [game, cards] = [createGame(content), catalogueOf(content)];
    const move = masterMove(game, cards, turn);
    const winChance = winChanceAfter(game, veteranWith(cards), turn, move);
    return { move, reason: reasonFor(game, cards, turn.view, move), winChance };
  },
  odds,
  simulation,
} satisfies BotKit<Content, Options, Tenefyr, Move, Tenefyr>;
