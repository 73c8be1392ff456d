import { describe, expect, test } from 'vitest';
import { createRng, pick } from '../../src/rules/core/chance.ts';
import { Match } from '../../src/rules/core/match.ts';
import { GAME_IDS, loadDefinition } from '../../src/rules/games.ts';
import { hostOf, screenOn } from '../support/host.ts';
import { compareTwins } from '../support/twins.ts';

describe.each(GAME_IDS)('%s', async (id) => {
  const { play, stock } = await loadDefinition(id);
  const game = play.create(stock);
  const samples = Object.entries(play.samples(stock));

  if (!game.conceal) {
    test('the seed is its one secret, and no viewer is sent a sign of it', async () => {
      expect((await compareTwins(play, game, samples[0][1], id, 4)).leak).toBeUndefined();
    });
    return;
  }

  test.each(samples)('%s: twins that differ only in secrets send a viewer the same JSON', async (name, options) => {
    const { leak, secretInputs } = await compareTwins(play, game, options, name, 8);
    if (leak) expect(leak[0]).toEqual(leak[1]);
    expect(leak).toBeUndefined();
    expect(secretInputs).toBeGreaterThan(8);
  });

  const [, duel] = samples.find(([, options]) => game.standing(game.setup(options)).names.length === 2);

  const PLANTED = {
    'an event that is not concealed': { conceal: (event) => event },
    'one event too many': {
      apply(state, input, emit) {
        game.apply(state, input, emit);
        if (typeof input === 'string') emit?.({ type: 'planted', card: input, rule: '' });
      },
    },
    'a label': { label: (_, input) => JSON.stringify(input) },
    'the standing': { standing: (state) => ({ ...game.standing(state), status: JSON.stringify(state.hands) }) },
  };

  test.each(Object.keys(PLANTED))('a leak planted in %s is found', async (where) => {
    const { leak } = await compareTwins(play, { ...game, ...PLANTED[where] }, duel, id, 16);
    expect(leak).toBeDefined();
  });

  test('a shared phone holds no hand until it is taken, nor after it is due to another, nor after an Undo', () => {
    const match = Match.start(game, { mode: 'play', options: duel, seed: id, controllers: [], byHand: false });
    const phone = screenOn(hostOf(match).connect());
    const first = match.prompt.seat;
    expect(phone.snapshot).toMatchObject({ passTo: first, isAsked: false, view: { hand: [] }, prompt: { moves: [] } });
    expect(phone.send({ type: 'take-phone', seat: 1 - first })).toMatch(/not your turn/);

    phone.send({ type: 'take-phone', seat: first });
    expect(phone.snapshot.view.hand).toEqual(match.state.hands[first]);
    while (phone.snapshot.isAsked) phone.answer(phone.snapshot.prompt.moves.at(-1));
    expect(phone.snapshot).toMatchObject({ passTo: 1 - first, view: { hand: [] } });
    expect(phone.snapshot.log.after).toBeUndefined();

    phone.send({ type: 'undo', entry: phone.snapshot.undo.entry });
    expect(phone.snapshot).toMatchObject({ passTo: first, view: { hand: [] } });
  });

  test('leaving a seat to a bot shows nobody else’s hand, and nor does undoing that', () => {
    const match = Match.start(game, { mode: 'play', options: duel, seed: id, controllers: [], byHand: false });
    const phone = screenOn(hostOf(match).connect());
    const first = match.prompt.seat;
    phone.send({ type: 'take-phone', seat: first });
    phone.send({ type: 'reseat', seating: { controllers: ['person', 'person'].with(first, 'novice') } });
    expect(phone.snapshot).toMatchObject({ passTo: 1 - first, view: { hand: [] } });
    phone.send({ type: 'take-phone', seat: 1 - first });
    phone.send({ type: 'undo', entry: phone.snapshot.undo.entry });
    expect(phone.snapshot).toMatchObject({ passTo: first, view: { hand: [] } });
  });
});

test('a Heroes Fall hand with nothing playable is asked like any other while other people play', async () => {
  const { play, stock } = await loadDefinition('heroes-fall');
  const game = play.create(stock);
  const options = Object.values(play.samples(stock)).find(({ names }) => names.length === 2);
  function idleHands(controllers) {
    const match = Match.start(game, { mode: 'play', options, seed: 'idle', controllers, byHand: false });
    const rng = createRng('idle');
    while (match.prompt.kind === 'choice')
      match.play(pick(match.prompt.moves, rng), match.chooserOf(match.prompt) === 'person' ? 'person' : 'bot');
    const idle = match.record.entries.filter(
      ({ seat, label, input, alternatives }) => seat === 0 && input.type === 'pass' && alternatives && label,
    );
    return { match, idle };
  }
  expect(new Set(idleHands([]).idle.map(({ by }) => by))).toEqual(new Set(['person']));

  const { match, idle } = idleHands(['person', 'novice']);
  expect(idle[0].by).toBe('app');
  const seen = await hostOf(match).connect({ seats: [] }).ask.log(10_000);
  expect(seen.find(({ id }) => id === idle[0].id)).toMatchObject({ by: 'person', label: idle[0].label });
});
