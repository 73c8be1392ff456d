import { Match } from '../../src/rules/core/match.ts';
import { isLegal } from '../../src/rules/core/position.ts';
import { boardOf } from '../../src/rules/hexfall/board/board.ts';
import { optionsWith } from '../../src/rules/hexfall/board/layouts.ts';
import { STOCK } from '../../src/rules/hexfall/engine/content.ts';
import { heroOf } from '../../src/rules/hexfall/engine/figures.ts';
import { createGame } from '../../src/rules/hexfall/engine/game.ts';
import { addMonster } from '../../src/rules/hexfall/engine/spawning.ts';
import { siegeOf } from '../../src/rules/hexfall/engine/state.ts';

/** One long road, so that a tile's id is its place on it: portals 0–2, ruins 3–5, plains 6–13, villages 14–16. */
export const ROAD = 'PPPRRRooooooooVVV';
/** The same, with Temples at 6 and 13. */
export const TEMPLE_ROAD = 'PPPRRRTooooooTVVV';

/**
 * A game in its hero phase with no monsters, to arrange and play. Unless `open` says otherwise the
 * portals are sealed and the Boss counts as having come, so that nothing spawns.
 */
export function arrange({ heroes = {}, monsters = [], open = [], boss = 'here', content = STOCK, ...chosen } = {}) {
  const game = createGame(content);
  const state = game.setup(optionsWith({ board: chosen.expansion ? TEMPLE_ROAD : ROAD, mode: 'table', ...chosen }));
  const portals = boardOf(state.options.board).sites.portal;
  Object.assign(state, { monsters: [], steps: [{ step: 'party' }], boss, openPortals: [...open] });
  state.sealedPortals = portals.filter((tile) => !open.includes(tile));
  for (const [id, changes] of Object.entries(heroes)) {
    Object.assign(heroOf(state, id), typeof changes === 'number' ? { tile: changes } : changes);
  }
  for (const [kind, tile] of monsters) addMonster(siegeOf(state, content), kind, tile);

  const events = [];
  const table = {
    game,
    state,
    events,
    facts: (type) => events.filter((event) => event.type === type),
    hero: (id) => heroOf(state, id),
    prompt: () => game.next(state),
    offers: (type) => game.next(state).moves.filter((move) => move.type === type),
    kinds: () => state.monsters.map(({ kind, tile }) => `${kind}@${tile}`),
    villages: () => state.villages.map(({ health }) => health),
    /** Plays legal inputs. A tie takes its default where the next input does not answer it. */
    play(...inputs) {
      for (const given of inputs) {
        const input = typeof given === 'string' ? { type: given } : given;
        while (!isLegal(game, state, input)) {
          const { suggested } = game.next(state);
          if (!suggested)
            throw new Error(`${JSON.stringify(input)} does not answer ${JSON.stringify(game.next(state))}`);
          game.apply(state, suggested, (event) => events.push(event));
        }
        game.apply(state, input, (event) => events.push(event));
      }
      return table;
    },
    settle() {
      while (game.next(state).suggested) table.play(game.next(state).suggested);
      return table;
    },
    turn: (hero, ...inputs) => table.play({ type: 'take-turn', hero }, ...inputs),
    monsterPhase: (...inputs) => table.play('monster-phase', ...inputs).settle(),
  };
  return table;
}

/** A match at a table with real dice, on the Basic map unless told otherwise. */
export function sitDown(chosen = {}, seating = {}) {
  const options = optionsWith({ mode: 'table', ...chosen });
  return Match.start(createGame(STOCK), {
    mode: options.mode,
    options,
    seed: 'test',
    controllers: [],
    byHand: true,
    ...seating,
  });
}

/** Plays each input, and gives the id of its entry. */
export function enter(match, ...inputs) {
  return inputs.map((input) => {
    match.play(typeof input === 'string' ? { type: input } : input);
    return match.undoable.id;
  });
}

export const walk = (tile) => ({ type: 'walk', tile });
export const attack = (monster) => ({ type: 'attack', monster });
export const slay = (monster) => ({ type: 'slay', monster });
export const correct = (...changes) => ({ type: 'correct', changes });
export const FALLEN = { health: 0 };
