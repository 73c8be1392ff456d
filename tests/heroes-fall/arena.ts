/** A small set of plain cards, and a way to stage any encounter with them. */
import { expect } from 'vitest';
import { answers } from '../../src/rules/core/position.ts';
import { createCatalogue } from '../../src/rules/heroes-fall/cards/catalogue.ts';
import { deckOf, hero } from '../../src/rules/heroes-fall/cards/shorthand.ts';
import { createGame } from '../../src/rules/heroes-fall/engine/game.ts';
import { powers } from '../../src/rules/heroes-fall/engine/powers.ts';
import { totalsOf } from '../../src/rules/heroes-fall/engine/totals.ts';

const SEATS = ['Ann', 'Bo', 'Cy', 'Di'];
const LINES = { Brute: 'S SS SSSM', Rogue: 'A AA AAA', Mage: 'M MM MMM' };

export function card(kind, name, icons, ...abilities) {
  return deckOf('Test', kind, [[6, name, 'rat', icons, ...abilities]])[0];
}

const PLAIN = [
  card('monster', 'Ox', 'SS'),
  card('monster', 'Cat', 'AA'),
  card('monster', 'Imp', 'MM'),
  card('monster', 'Mote', ''),
  card('trap', 'Spike', 'S'),
  card('relic', 'Axe', 'S'),
  card('relic', 'Wand', 'M'),
  card('boss', 'King', powers(3, 0, 0)),
];

/** Every party starts with 1 of each power. `talent` goes to Ann's Brute. */
export function contentWith(cards = [], talent = undefined) {
  const heroes = SEATS.flatMap((name) =>
    Object.entries(LINES).map(([role, lines]) => ({
      ...hero(`${name} ${role}`, 'rat', lines, talent),
      abilities: talent && name === 'Ann' && role === 'Brute' ? [talent] : [],
    })),
  );
  return { heroes, dungeon: [...PLAIN, ...cards] };
}

/**
 * Sets up a game with these hands, changes it with `before`, and reveals these cards. Later draws are
 * answered from what is left of `reveal`, and then with blank Motes while there are any.
 */
export function stage({
  hands = [[], []],
  reveal = [],
  cards = [],
  talent = undefined,
  active = 0,
  before = () => {},
}) {
  const content = contentWith(cards, talent);
  const game = createGame(content);
  const state = game.setup({ names: SEATS.slice(0, hands.length), deck: 'Test', heroes: 'dealt' });
  const { table } = state;
  const toCome = [...reveal];
  const events = [];
  const apply = (input) => game.apply(state, input, (event) => events.push(event));

  for (const [seat, party] of table.board.parties.entries()) {
    const names = table.bench.splice(0, 3);
    party.members = names.map((name) => ({ hero: name, level: 1, relic: null, heroUsed: false, relicUsed: false }));
    state.hands[seat] = [...hands[seat]];
    for (const held of hands[seat]) state.deck.shuffled.splice(state.deck.shuffled.indexOf(held), 1);
  }
  table.steps = [{ step: 'begin' }, { step: 'first-player' }];
  before(state);

  function deal() {
    for (let prompt = game.next(state); prompt.kind === 'draw'; prompt = game.next(state)) {
      const drawn = toCome.shift() ?? (prompt.from.includes('Mote') ? 'Mote' : prompt.from[0]);
      expect(prompt.from).toContain(drawn);
      apply(drawn);
    }
  }
  apply(active + 1);
  deal();

  return {
    state,
    table,
    game,
    events,
    get prompt() {
      return game.next(state);
    },
    get step() {
      return table.steps.at(-1)?.step;
    },
    get totals() {
      return totalsOf(createCatalogue(content), table.board);
    },
    get encounter() {
      return table.board.encounter.map((foe) => foe.card);
    },
    /** Makes legal moves, each an object or words: "fight", "ally Ox", "level Ann Mage". */
    play(...moves) {
      for (const move of moves.map((each) => (typeof each === 'string' ? moveFrom(each) : each))) {
        expect(answers(this.prompt, move), JSON.stringify(move)).toBe(true);
        apply(move);
        deal();
      }
      return this;
    },
    passAll() {
      while (this.step === 'turn') this.play('pass');
      return this;
    },
    offers(move) {
      return answers(this.prompt, typeof move === 'string' ? moveFrom(move) : move);
    },
  };
}

function moveFrom(words) {
  const [type, ...rest] = words.split(' ');
  if (rest.length === 0) return { type };
  if (type === 'equip') return { type, card: rest[0], hero: rest.slice(1).join(' ') };
  return { type, [type === 'level' ? 'hero' : 'card']: rest.join(' ') };
}

export function setLevels(state, seat, ...levels) {
  for (const [index, level] of levels.entries()) state.table.board.parties[seat].members[index].level = level;
}
