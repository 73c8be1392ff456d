import { describe, expect, test } from 'vitest';
import { linesOfRound } from '../../src/components/games/hexfall/shared/lines.ts';
import { linesOf } from '../../src/rules/core/events.ts';
import { Match } from '../../src/rules/core/match.ts';
import { optionsWith } from '../../src/rules/hexfall/board/layouts.ts';
import { MAPS } from '../../src/rules/hexfall/board/maps.ts';
import { STOCK } from '../../src/rules/hexfall/engine/content.ts';
import { heroOf } from '../../src/rules/hexfall/engine/figures.ts';
import { createGame } from '../../src/rules/hexfall/engine/game.ts';
import { arrange, attack, correct, enter, sitDown, walk } from './table.ts';

const typesOf = ({ events }) => events.map(({ type }) => type);
const textsOf = ({ game, events, state }) => linesOf(game, events, state).map(({ text }) => text);

function start(mode, controllers = []) {
  const setup = { mode, options: optionsWith({ mode }), seed: 'test', controllers, byHand: mode === 'table' };
  const match = Match.start(createGame(STOCK), setup);
  match.play({ type: 'monster-phase' });
  return match;
}

describe('events', () => {
  test('a walk gives every tile on the way', () => {
    const table = arrange({ heroes: { warrior: 7 } }).turn('warrior', walk(9));
    expect(table.facts('walked')).toMatchObject([{ hero: 'warrior', path: [7, 8, 9] }]);
  });

  test('a blow comes after its die and before its wound, which is no more than the Health that was left', () => {
    const table = arrange({ heroes: { warrior: 7 }, monsters: [['grunt', 7]] }).turn('warrior', attack(1), 6);
    expect(typesOf(table)).toEqual(['turn-began', 'acted', 'rolled', 'hero-attacked', 'monster-wounded', 'slain']);
    expect(table.facts('monster-wounded')).toMatchObject([{ from: 2, to: 0 }]);
  });

  test('a die that Luck rerolls is seen, and does nothing', () => {
    const table = arrange({ heroes: { warrior: { tile: 7, powerUps: ['luck'] } }, monsters: [['grunt', 7]] });
    table.turn('warrior', attack(1), 1, 'reroll', 6);
    expect(table.facts('rolled').map(({ face }) => face)).toEqual([1, 6]);
    expect(table.facts('hero-attacked').map(({ face }) => face)).toEqual([6]);
  });

  test('the hero phase begins after the last attack, unless that ended the game', () => {
    const table = arrange({ monsters: [['grunt', 7]], heroes: { warrior: 7 } }).monsterPhase();
    expect(table.facts('phase-began')).toMatchObject([{ phase: 'monster' }]);
    expect(table.play(1).events.at(-1)).toMatchObject({ type: 'phase-began', phase: 'hero' });

    const fallen = { health: 0 };
    const heroes = { warrior: fallen, ranger: fallen, barbarian: fallen, mage: { tile: 7, health: 1 } };
    const lost = arrange({ open: [0], heroes, monsters: [['brute', 7]] }).monsterPhase(6);
    expect(lost.facts('phase-began')).toMatchObject([{ phase: 'monster' }]);
    expect(lost.events.at(-1)).toMatchObject({ type: 'ended', ending: 'heroes lost' });
  });

  test('a spawn that a correction left uneven does not claim every portal', () => {
    const monsters = Array.from({ length: 7 }, () => ['grunt', 6]);
    const table = arrange({ open: [0, 1, 2], boss: 'waiting', monsters });
    table.play(correct({ type: 'withdraw-monster', monster: 1 }), 'monster-phase', { type: 'spawn-at', tile: 0 });
    table.play(correct({ type: 'withdraw-monster', monster: 2 }));
    expect(textsOf(table)).toContain('Spawn 2 Grunts at Portal B and Portal C: no portal is sealed.');
  });
});

describe('the round’s report', () => {
  test('monsters that go the same way for the same reason share a line', () => {
    const { record, state } = start('table');
    expect(linesOfRound(record.entries, state).map(({ words }) => words)).toContainEqual([
      'Grunt 1, Grunt 4 → Warrior, 1 away',
      'heroes win a tie with a village',
    ]);
  });

  test('a blow takes the line of the tie that chose its hero, and its Change steps to the other', () => {
    const match = start('table');
    enter(match, 1, 1, 6);
    const lines = linesOfRound(match.record.entries, match.state).filter(({ amendment }) => amendment);
    expect(lines).toMatchObject([
      { words: ['Grunt 3 hits Barbarian for 4', expect.anything()], amendment: { move: { hero: 'mage' } } },
    ]);
  });

  test('Change steps through every route of a tie', () => {
    const match = sitDown({ board: MAPS[2].board });
    enter(match, 'monster-phase');
    const tie = () => linesOfRound(match.record.entries, match.state).find(({ amendment }) => amendment).amendment;
    const { alternatives } = match.record.entries.find(({ id }) => id === tie().entry);
    const tried = alternatives.map(() => {
      const { entry, move } = tie();
      match.mend(entry, move);
      return move;
    });
    expect(tried).toEqual(expect.arrayContaining(alternatives));
  });

  test('the Overseer’s taps leave the heroes their Luck and their Last Stand', () => {
    const match = sitDown({ overseer: true, board: MAPS[0].board });
    const { tile } = heroOf(match.state, 'mage');
    enter(
      match,
      correct(
        { type: 'set-health', hero: 'mage', amount: 1 },
        { type: 'set-power-up', hero: 'ranger', powerUp: 'luck', amount: 1 },
        { type: 'put-hero', hero: 'warrior', tile },
      ),
      'monster-phase',
    );
    while (match.prompt.moves[0].type === 'order') {
      const { moves } = match.prompt;
      match.play(
        moves.find(({ to, aim }) => to === tile && aim === 'heroes') ?? moves.find(({ aim }) => aim === 'nobody'),
      );
    }
    enter(match, { type: 'defend', hero: 'mage' }, 6, { type: 'defend', hero: 'warrior' });
    const offered = linesOfRound(match.record.entries, match.state).flatMap(({ amendment }) => amendment ?? []);
    expect(offered.map(({ move }) => move.type)).toEqual(['reroll', 'last-stand']);

    match.mend(offered[0].entry, offered[0].move);
    enter(match, 1);
    expect([heroOf(match.state, 'mage').health, match.state.sealedPortals]).toEqual([1, []]);
    expect(match.state.steps.at(-1).check.heroes).toEqual(['warrior']);
  });

  test('a stored line is shown whole', () => {
    const { record, state } = start('table');
    const events = [{ text: 'Grunt 1 → Warrior: as stored.', rule: 'targets' }];
    expect(linesOfRound([{ ...record.entries[0], events }], state)).toEqual([
      { words: 'Grunt 1 → Warrior: as stored.', rule: 'targets', index: 0 },
    ]);
  });
});

describe('what a screen is told', () => {
  test('a turn offers the heroes who are still waiting, and the monster phase', () => {
    const { game, state } = arrange({
      mode: 'play',
      heroes: { mage: { hasPlayed: true }, ranger: { health: 0 } },
    }).turn('warrior');
    expect(game.offers(state)).toEqual([
      { type: 'take-turn', hero: 'barbarian' },
      { type: 'monster-phase' },
      { type: 'set-mode', mode: 'table' },
    ]);
    expect(game.obstacle(state, { type: 'take-turn', hero: 'mage' }).rule).toBe('turn-order');
    expect(game.obstacle(state, { type: 'take-turn', hero: 'ranger' }).rule).toBe('hero-defeat');
  });

  test('a walk too long is told how far it is', () => {
    const { game, state } = arrange({ heroes: { warrior: 6 } }).turn('warrior', walk(7));
    expect(game.obstacle(state, walk(10))).toEqual({
      text: 'Plain E. It is 3 away, with 1 step left.',
      rule: 'hero-movement',
    });
  });

  test('a person orders the turns while their hero waits, then the bots do, and the person calls the monsters', () => {
    const match = start('play', ['veteran', 'person', 'veteran', 'veteran']);
    const choosers = ['ranger', 'warrior', 'mage', 'barbarian'].map((hero) => {
      const chooser = match.chooserOf(match.prompt);
      match.play({ type: 'take-turn', hero });
      match.play({ type: 'end-turn' });
      return chooser;
    });
    expect([...choosers, match.chooserOf(match.prompt)]).toEqual(['person', 'veteran', 'veteran', 'veteran', 'person']);
  });
});
