import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { choicesFor } from '../../src/print/core/choices.ts';
import { leavesOf } from '../../src/print/core/drawing.ts';
import { CARD_SIZES } from '../../src/print/core/kit.ts';
import { INKS } from '../../src/print/core/palette.ts';
import { loadKit } from '../../src/print/kits.ts';
import { loadDefinition } from '../../src/rules/games.ts';

/** The defaults, and each option at each of its other values or at its limits. */
export function variantsOf(options) {
  const valuesOf = (option) =>
    option.kind === 'choice'
      ? option.choices.slice(1).map(({ value }) => value)
      : option.kind === 'number'
        ? [option.min, option.max]
        : [true];
  const changes = options.flatMap((option) => valuesOf(option).map((value) => ({ [option.name]: value })));
  return [{}, ...changes].map((change) => choicesFor(options, change));
}

/** Checks every piece of a game's stock kit, at every card size, in both inks and under each option. */
export async function describeTextFit(game) {
  const [kit, { stock }] = await Promise.all([loadKit(game), loadDefinition(game)]);
  const art = JSON.parse(readFileSync(new URL(`../../src/art/${game}.json`, import.meta.url), 'utf8'));
  const styles = Object.entries(CARD_SIZES).flatMap(([size, card]) => INKS.map((ink) => [size, ink, card]));

  describe(`the printed pieces of ${game}`, () => {
    test.each(styles)('all text fits at 7 pt or more and every picture exists: %s cards, %s ink', (_, ink, card) => {
      const pieces = variantsOf(kit.options(stock))
        .flatMap((choices) => kit.components(stock, { card, ink }, choices))
        .flatMap((component) => component.pieces);
      const problems = pieces.flatMap(({ name, front, back }) =>
        (back ? [front, back] : [front]).flatMap((side) => {
          const leaves = leavesOf(side.shapes);
          return [
            ...(side.continuations?.length ? ['it needs a second card'] : []),
            ...leaves.filter((leaf) => leaf.lettered).map(({ text }) => `${text} needs the device’s fonts`),
            ...leaves.filter((leaf) => leaf.kind === 'text' && leaf.points < 7).map(({ text }) => `${text} is small`),
            ...leaves.filter((leaf) => leaf.kind === 'picture' && !art[leaf.name]).map((leaf) => `no ${leaf.name}`),
            ...(side.width === front.width && side.height === front.height ? [] : ['the back is another size']),
          ].map((problem) => `${name}: ${problem}`);
        }),
      );
      expect(pieces.length).toBeGreaterThan(0);
      expect([...new Set(problems)]).toEqual([]);
      expect(art).toHaveProperty([kit.emblem]);
    });
  });
}
