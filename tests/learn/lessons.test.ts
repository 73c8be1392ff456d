import { describe, expect, test } from 'vitest';
import { createRng, pick } from '../../src/rules/core/chance.ts';
import { fits, objectionTo, progressIn, replyIn, startLesson } from '../../src/rules/core/lesson.ts';
import { actOf } from '../../src/rules/core/log.ts';
import { loadDefinition } from '../../src/rules/games.ts';
import { LESSONS } from './lessons.ts';

describe.each(LESSONS)('the lesson of $game', async ({ game, lesson }) => {
  const { play } = await loadDefinition(game);
  const machine = play.create(lesson.content);

  /** Plays to the end, with a move that `choose` picks from those that the lesson lets stand. */
  function playThrough(choose) {
    const match = startLesson(machine, lesson);
    while (match.prompt.kind === 'choice') {
      const { prompt } = match;
      if (match.chooserOf(prompt) !== 'person') match.play(replyIn(lesson, match), 'bot');
      else {
        const task = lesson.tasks[progressIn(lesson, match)];
        const allowed = [...prompt.moves, ...(machine.offers?.(match.state) ?? [])].filter(
          (move) => !objectionTo(lesson, match, move),
        );
        expect(task, `a task for ${JSON.stringify(prompt.moves)}`).toBeDefined();
        expect(allowed, `${task.say} ${JSON.stringify(prompt.moves)}`).not.toEqual([]);
        match.play(choose(allowed, task, match));
      }
    }
    return match;
  }

  test('is won by whoever does as it says, with every task, reply and staged card used', () => {
    const match = playThrough((allowed, { move }) => allowed.find((each) => fits(each, move)));
    const { entries, position } = match.record;
    const mine = machine.sides(match.state).findIndex(({ seats }) => seats.includes(match.people[0]));
    expect(match.prompt.scores[mine]).toBe(1);
    expect(entries.filter(({ by }) => by === 'person')).toHaveLength(lesson.tasks.length);
    expect(entries.filter(({ by }) => by === 'bot')).toHaveLength(lesson.replies?.length ?? 0);
    expect(
      Object.keys(lesson.scripted).filter((pile) => !(position.drawn[pile] >= lesson.scripted[pile].length)),
    ).toEqual([]);
    expect(play.audit(match.state, lesson.content)).toEqual([]);
  });

  test('cannot be led astray by any move that it lets stand, an Undo or a reload', () => {
    const won = playThrough((allowed, { move }) => allowed.find((each) => fits(each, move))).prompt;
    const rng = createRng(game);
    for (let run = 0; run < 5; run++) {
      const match = playThrough((allowed, _, match) => {
        const [move, before] = [pick(allowed, rng), progressIn(lesson, match)];
        match.play(move);
        match.undo();
        expect(progressIn(lesson, startLesson(machine, lesson, match.record.entries.map(actOf)))).toBe(before);
        return move;
      });
      expect(match.prompt).toEqual(won);
    }
  });

  test('says little at a time', () => {
    const sayings = lesson.tasks.flatMap(({ say, first = [], meanwhile = '' }) => [
      say,
      meanwhile,
      ...first.map((idea) => idea.say),
    ]);
    expect(sayings.filter((saying) => saying.length > 120)).toEqual([]);
  });
});
