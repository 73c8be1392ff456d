import { describe, expect, test } from 'vitest';
import { playOut } from '../../src/bots/core/playout.ts';
import { simulate } from '../../src/bots/core/simulate.ts';
import { loadBotKit } from '../../src/bots/kits.ts';
import { findLoops } from '../../src/bots/loops.ts';
import { CARD_GAMES, loadCardFormat } from '../../src/rules/cards/card-format.ts';
import { readSet } from '../../src/rules/cards/read.ts';
import { createDealer, createRng } from '../../src/rules/core/chance.ts';
import { MOST_LAPS } from '../../src/rules/core/loops.ts';
import { Match } from '../../src/rules/core/match.ts';
import { LEVELS } from '../../src/rules/core/seating.ts';
import { loadDefinition } from '../../src/rules/games.ts';
import { arrange } from '../hero-realms/arrange.ts';
import { card, contentWith, stage } from '../heroes-fall/arena.ts';
import { hostOf } from '../support/host.ts';
import { ECHO_COIN, heroRealmsWith } from '../support/loops.ts';

const [realms, fall] = await Promise.all(
  ['hero-realms', 'heroes-fall'].map(async (id) => ({
    ...(await loadDefinition(id)),
    kit: await loadBotKit(id),
    cardFormat: await loadCardFormat(id),
  })),
);

function realmsSet(...rows) {
  const { rows: cards, faults } = readSet(realms.cardFormat, heroRealmsWith(...rows), []);
  expect(faults).toEqual([]);
  return realms.cardFormat.contentOf(cards);
}

/** Plays until the round changes, and gives the moves made. */
function playRound(game, state, bot) {
  const { round } = game.standing(state);
  const rng = createRng('bot');
  const made = [];
  const policy = (now, choice) => {
    made.push(bot({ ...choice, view: game.view(now, choice.seat), rng, isOutOfTime: () => true }));
    return made.at(-1);
  };
  const isDone = (now, inputs) => game.standing(now).round > round || inputs > 1000;
  const { inputs, loops } = playOut(game, state, policy, createDealer('deal'), isDone);
  expect(inputs).toBeLessThan(1000);
  return { made, loops };
}

describe('Hero Realms', () => {
  const content = realmsSet(ECHO_COIN);
  /** Dearer to a bot than anything else on sale, and better sacrificed than kept. */
  const rich = realmsSet('Echo Coin,,item,0,4,,,gold 1; next-card-to-hand,,health 40');
  const turnOf = (level) => {
    const { game, state } = arrange([{ hand: ['Echo Coin'] }, { deck: ['Stick'] }], { content: rich });
    state.market.stack.pop();
    return { ...playRound(game, state, realms.kit.bots(rich)[level]), state };
  };

  test.each([...LEVELS, 'greedy'])('%s ends a turn with a card that buys itself back', (level) => {
    expect(turnOf(level).state.active).toBe(1);
  });

  test('a bot that is stopped still spends what it has gained', () => {
    const { made, loops } = turnOf('veteran');
    expect(loops).toEqual(['Echo Coin']);
    expect(made.slice(made.findLastIndex(({ card }) => card === 'Echo Coin'))).toContainEqual(
      expect.objectContaining({ type: 'buy', card: 'Club' }),
    );
  });

  test('buying many copies is no loop', () => {
    const free = realmsSet('Dart,,item,0,30,,,combat 5,,');
    const { game, state } = arrange([{ deck: ['Penny'] }, { deck: ['Penny'] }], { content: free });
    expect(playRound(game, state, realms.kit.bots(free).greedy).loops).toEqual([]);
    expect(state.market.stack).toEqual([]);
  });

  test('every simulated game finishes, and the report names the card', () => {
    const report = simulate({ game: realms.play.create(content), kit: realms.kit, content, games: 10, seed: 's' });
    expect(report.unfinished).toBe(0);
    expect(Object.keys(report.loops)).toEqual(['Echo Coin']);
  });

  test('a saved game that is stuck in the loop goes on when it is opened', async () => {
    const game = realms.play.create(content);
    const { veteran } = realms.kit.bots(content);
    const options = { format: 'duel', names: ['Bot', 'Ann'], first: 0 };
    const setup = { mode: 'play', options, seed: 's', controllers: ['veteran', 'veteran'], byHand: false };
    const stuck = Match.start(game, setup);
    for (let count = 0; count < 400; count++) {
      stuck.play(veteran({ ...stuck.prompt, view: game.view(stuck.state, stuck.prompt.seat) }), 'bot');
    }
    const { turn, active, players } = stuck.state;
    expect(players[active].gold).toBeGreaterThan(20);
    const controllers = setup.controllers.with(1 - active, 'person');
    const match = new Match(game, JSON.parse(JSON.stringify({ ...stuck.record, controllers })));
    const bought = [];
    const choose = async (_, question) => {
      const move = veteran(question);
      if (move.type === 'buy') bought.push(move.card);
      return move;
    };
    const host = hostOf(match, { bots: { choose } });
    host.start();
    await expect.poll(() => match.state.turn).toBe(turn + 1);
    host.stop();
    expect(bought).not.toContain('Echo Coin');
  });

  test.each([
    [['Echo Coin'], [ECHO_COIN]],
    [['Idle'], ['Idle,,item,1,4,,,,,gold 1; next-card-to-hand']],
    [['Wheel'], ['Wheel,,item,2,16,,,gold 2; next-card-to-top,,combat 1; draw 1']],
    [[], ['Once,wild,action,0,4,,,next-card-to-hand,,gold 1']],
  ])('trying a set finds %j in %j', async (names, rows) => {
    expect(await findLoops('hero-realms', realmsSet(...rows))).toEqual(names);
  });
});

describe('Heroes Fall', () => {
  const recover = { kind: 'recover', what: 'relic' };
  const RINGS = ['Ring', 'Band'].map((name) => card('relic', name, 'S', { timing: 'party', effect: recover }));
  const LURE = card('trap', 'Lure', '', { timing: 'encounter', effect: { kind: 'rout', who: 'everyone' } });
  const MAGPIE = card('monster', 'Magpie', 'S', { timing: 'party', effect: { kind: 'snatch', what: 'trap' } });
  const eager = ({ moves }) => moves[0];

  test('relics that fetch each other back are stopped', () => {
    const { game, state } = stage({ cards: RINGS, hands: [['Ring', 'Band', 'Ring'], []] }).play('fight', 'fight');
    const { made, loops } = playRound(game, state, eager);
    expect(loops).toContain('Ring');
    expect(made.length).toBeGreaterThan(MOST_LAPS);
  });

  test.each(LEVELS)('%s ends an encounter in which they are held', (level) => {
    const { game, state } = stage({ cards: RINGS, hands: [['Ring', 'Band', 'Ring'], []] }).play('fight', 'fight');
    playRound(game, state, fall.kit.bots(contentWith(RINGS))[level]);
    expect(state.table.round).toBe(2);
  });

  test('a card that comes back a few times is no loop', () => {
    const hands = [['Lure', 'Magpie', 'Magpie', 'Magpie'], []];
    const { game, state } = stage({ cards: [LURE, MAGPIE], hands }).play('fight', 'fight');
    const { made, loops } = playRound(
      game,
      state,
      ({ moves }) => moves.find(({ type }) => type === 'trap') ?? moves[0],
    );
    expect([made.filter(({ type }) => type === 'trap').length, loops]).toEqual([4, []]);
  });

  test('trying a set finds them', async () => {
    const dungeon = [...fall.stock.dungeon, ...RINGS.map((ring) => ({ ...ring, deck: 'Ember Forge' }))];
    const content = { ...fall.stock, dungeon };
    expect(await findLoops('heroes-fall', content)).toEqual(expect.arrayContaining(['Ring', 'Band']));
  });
});

test.each(CARD_GAMES)('no built-in card of %s loops', async (id) => {
  expect(await findLoops(id, (await loadDefinition(id)).stock)).toEqual([]);
});
