import { effect, signal } from '@preact/signals';
import type { Hint } from '../bots/core/bot.ts';
import type { AnyMove, Choice, Game } from '../rules/core/contract.ts';
import type { Level } from '../rules/core/seating.ts';
import type { Question } from './bots.worker.ts';
import { PACES, pace } from './preferences.ts';
import type { Session } from './session.ts';

/** Set by Skip: bots play without pauses until a person is asked something. */
export const isSkipping = signal(false);

/** Plays the bots' moves at a pace that can be followed. Returns a function that stops it. */
export function driveBots(session: Session): () => void {
  return effect(() => {
    const turn = session.botTurn;
    if (!turn) {
      isSkipping.value = false;
      return undefined;
    }
    let isCurrent = true;
    const hasNews = session.latest.length > 0;
    Promise.all([choose(turn.level, questionFor(session, turn.choice)), pause(hasNews ? PACES[pace.peek()] : 0)]).then(
      ([move]) => isCurrent && session.play(move, 'bot'),
      (error) => isCurrent && session.fail(error),
    );
    return () => {
      isCurrent = false;
    };
  });
}

export async function hintFor<Move extends AnyMove>(
  session: Session<unknown, Move>,
  choice: Choice<Move>,
): Promise<Hint<Move>> {
  const question = questionFor(session, choice);
  const { bots } = await import('./bots.ts');
  return (await bots().hint(question)) as Hint<Move>;
}

async function choose(level: Level, question: Question): Promise<AnyMove> {
  const { bots } = await import('./bots.ts');
  return bots().choose(level, question);
}

function questionFor(session: Session, { seat, moves, suggested }: Choice<AnyMove>): Question {
  const { game, content, record } = session;
  const view = (session.machine as Game).view(session.state, seat);
  // The bot's own luck is a separate sequence from the game's, so it says nothing of the cards to come.
  const seed = `${record.seed}/bot/${record.entries.length}`;
  return { game, saveId: session.id, content, seed, view, seat, moves, suggested };
}

function pause(milliseconds: number): Promise<void> {
  return new Promise<void>((resolve) => {
    const unsubscribe = isSkipping.subscribe((skip) => skip && resolve());
    setTimeout(() => {
      unsubscribe();
      resolve();
    }, milliseconds);
  });
}
