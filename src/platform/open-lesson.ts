/** A lesson as a session. It is no game of record: only how far it has got is kept, and only until it is won. */
import { type ReadonlySignal, signal } from '@preact/signals';
import { Host, type Services } from '../host/host.ts';
import type { Intent, Link } from '../host/protocol.ts';
import type { AnyMove, Input, Machine } from '../rules/core/contract.ts';
import { type Lesson, objectionTo, progressIn, replyIn, startLesson } from '../rules/core/lesson.ts';
import { type Act, actOf } from '../rules/core/log.ts';
import { isLegal } from '../rules/core/position.ts';
import type { GameId } from '../rules/games.ts';
import { attempt } from './attempt.ts';
import { BOTS } from './open-game.ts';
import { lessonsWon, PACES } from './preferences.ts';
import { Session } from './session.ts';
import { setting } from './settings.ts';

export interface Tuition {
  readonly lesson: Lesson;
  readonly session: Session;
  /** Which task is at hand. */
  readonly progress: ReadonlySignal<number>;
  /** Why the last move was taken back. */
  readonly objection: ReadonlySignal<string | undefined>;
  startAgain(): void;
}

const HARMLESS: readonly Intent['type'][] = ['undo', 'redo', 'skip', 'take-phone'];

function inputOf(intent: Intent): Input<AnyMove> | undefined {
  if (intent.type === 'answer') return intent.input;
  return intent.type === 'enter' ? intent.move : undefined;
}

export function openLesson(game: GameId, machine: Machine, lesson: Lesson): Tuition {
  const kept = setting<readonly Act[]>(`${game}.lesson.draft`, []);
  // What was kept may be from a release with another lesson.
  const match = attempt(() => startLesson(machine, lesson, kept.peek())) ?? startLesson(machine, lesson);
  const progress = signal(progressIn(lesson, match));
  const objection = signal<string | undefined>(undefined);

  const services: Services = {
    bots: { ...BOTS, choose: async () => replyIn(lesson, match) },
    pace: () => PACES.slow,
    async store({ entries, summary }) {
      progress.value = progressIn(lesson, match);
      kept.value = summary.scores ? [] : entries.map(actOf);
      if (summary.scores && !lessonsWon.value.includes(game)) lessonsWon.value = [...lessonsWon.value, game];
      return 'saved';
    },
  };
  const identity = { id: 'lesson', game, name: '', startedAt: Date.now(), content: lesson.content, revision: 0 };
  const host = new Host(identity, match, services);
  const connection = host.connect();

  /** A move that the rules forbid is passed on, as the game says why best. */
  function send(intent: Intent): void {
    const input = inputOf(intent);
    const isForRules = HARMLESS.includes(intent.type) || (input !== undefined && !isLegal(machine, match.state, input));
    objection.value = isForRules ? undefined : objectionTo(lesson, match, input);
    if (objection.value === undefined) connection.send(intent);
  }

  function startAgain(): void {
    host.stop();
    kept.value = [];
    location.reload();
  }

  const { welcome, ask } = connection;
  const link: Link = {
    welcome,
    ask,
    send,
    listen: (receive) => connection.listen(receive),
    close: () => connection.close(),
  };
  const session = new Session(link, machine);
  host.start();
  return { lesson, session, progress, objection, startAgain };
}
