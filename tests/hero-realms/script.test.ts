import { expect, test } from 'vitest';
import { scriptOf } from '../../src/components/games/hero-realms/play/script.ts';
import { clone } from '../../src/rules/core/json.ts';
import { catalogueOf } from '../../src/rules/hero-realms/cards/catalogue.ts';
import { STOCK } from '../../src/rules/hero-realms/cards/content.ts';
import { conceal } from '../../src/rules/hero-realms/engine/events.ts';
import { viewOf } from '../../src/rules/hero-realms/engine/view.ts';
import { arrange } from './arrange.ts';

const script = scriptOf(catalogueOf(STOCK));

/** The cues that a seat is shown for some moves. */
function watch(table, viewer, act) {
  const view = clone(viewOf(table.state, viewer));
  act(table);
  return table.events.flatMap((fact) => {
    const event = conceal(fact, viewer);
    const cue = script.cueOf(event, view);
    script.fold(view, event);
    return cue ?? [];
  });
}

const effectsOf = (cues) => cues.flatMap(({ effects = [] }) => effects);

test.each([
  ['its buyer', 0, false],
  ['a rival', 1, true],
])('a purchase is held up for a rival alone, and the market then refills from its deck: %s', (_, viewer, isShown) => {
  const table = arrange([], { row: ['Bribe', 'Spark'] }).with({ gold: 1 });
  expect(effectsOf(watch(table, viewer, () => table.buy('Spark')))).toMatchObject([
    { kind: 'fly', from: ['row 1'], to: expect.arrayContaining(['discard 0', 'portrait 0']), isShown },
    { kind: 'fly', from: expect.arrayContaining(['market-deck']), to: ['row 1'] },
  ]);
});

test('a stunned champion is struck, and falls where it stood', () => {
  const table = arrange([{}, { inPlay: ['Orc Grunt'] }]).with({ combat: 3 });
  const [cue] = watch(table, 1, () => table.do({ type: 'attack-champion', seat: 1, card: 'Orc Grunt' }));
  expect([cue.strike.from[0], cue.strike.to[0]]).toEqual(['combat 0', 'play 1 Orc Grunt']);
  expect(cue.effects).toMatchObject([{ kind: 'fall', at: cue.strike.to }]);
});

test('both heads of a Hydra take the hit', () => {
  const table = arrange([], { format: 'hydra', players: 4 }).with({ combat: 6 });
  const floats = effectsOf(watch(table, 0, () => table.attack(2, 6))).filter(({ kind }) => kind === 'float');
  expect(floats).toMatchObject([2, 3].map((seat) => ({ at: `portrait ${seat}`, text: '−6' })));
});
