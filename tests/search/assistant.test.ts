import { describe, expect, test } from 'vitest';
import { loadCardTexts } from '../../src/rules/cards/texts.ts';
import { GAME_IDS } from '../../src/rules/games.ts';
import { loadAssistant } from '../../src/search/load.ts';

describe.each(GAME_IDS)('%s', async (game) => {
  const ask = await loadAssistant(game);
  const { default: tuning } = await import(`../${game}/questions.ts`);
  const { default: heldOut } = await import(`../${game}/held-out-questions.ts`);

  test('the tuning questions have their answer first 80% of the time, and in the top three 95%', () => {
    const within = (places, questions) =>
      questions.filter(([question, rule]) =>
        ask(question)
          .slice(0, places)
          .some(({ id }) => id === rule),
      ).length;
    for (const [name, questions] of Object.entries({ tuning, heldOut })) {
      console.log(
        `${game} ${name}: ${within(1, questions)} first and ${within(3, questions)} in the top three, of ${questions.length}`,
      );
    }
    expect(within(1, tuning) / tuning.length).toBeGreaterThanOrEqual(0.8);
    expect(within(3, tuning) / tuning.length).toBeGreaterThanOrEqual(0.95);
  });

  test.each([
    'who ordered the pizza',
    'who designed it',
    'what is the capital of france',
    'how do i bake sourdough bread',
    'xqzzy',
    'can i',
    '???',
    '',
  ])('"%s" has no answer', (question) => expect(ask(question)).toEqual([]));

  test('every card is found by its name', async () => {
    const missed = (await loadCardTexts(game)).filter(
      ({ name }) =>
        !ask(`what does ${name} do`)
          .slice(0, 3)
          .some(({ title }) => title === name),
    );
    expect(missed.map(({ name }) => name)).toEqual([]);
  });
});

test.each([
  ['hero-realms', 'can i atack if he has a gaurd', 'guards'],
  ['hero-realms', 'FIRE GEMS', 'fire-gems'],
  ['hero-realms', '“Nature‘s Bounty”', "card:Nature's Bounty"],
  ['hero-realms', 'ｆｉｒｅ ｇｅｍｓ', 'fire-gems'],
  ['hexfall', 'what if we run out of grunts', 'out-of-figures'],
  ['heroes-fall', 'is a tie a win', 'must-exceed'],
  ['tenefyr', 'is a tie a win', 'running-total'],
])('%s: "%s" is answered by %s', async (game, question, rule) => {
  expect((await loadAssistant(game))(question)[0].id).toBe(rule);
});
