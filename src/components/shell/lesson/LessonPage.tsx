import type { ComponentType, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { openLesson } from '../../../platform/open-lesson.ts';
import type { Session } from '../../../platform/session.ts';
import type { AnyMove, GameEvent, Machine } from '../../../rules/core/contract.ts';
import type { Lesson } from '../../../rules/core/lesson.ts';
import type { GameId } from '../../../rules/games.ts';
import { Stage, type StageProps } from '../Stage.tsx';
import { Graduation } from './Graduation.tsx';
import { Tutor } from './Tutor.tsx';

interface Props<View, Move extends AnyMove, Event extends GameEvent, Content, Options, State> {
  game: GameId;
  lesson: Lesson<Content, Options, State, Move>;
  create(content: Content): Machine<Options, State, Move>;
  Screen: ComponentType<{ session: Session<View, Move, Event, Content, Options> }>;
}

/** A game's own play screen, with a tutor above it. */
export function LessonPage<View, Move extends AnyMove, Event extends GameEvent, Content, Options, State>({
  game,
  lesson,
  create,
  Screen,
}: Props<View, Move, Event, Content, Options, State>): JSX.Element {
  const tuition = useMemo(() => openLesson(game, create(lesson.content), lesson as unknown as Lesson), []);
  return (
    <Stage
      session={tuition.session}
      mode="play"
      Screen={Screen as StageProps['Screen']}
      restart={tuition.startAgain}
      teacher={<Tutor tuition={tuition} />}
      lesson={{ ending: <Graduation tuition={tuition} />, startAgain: tuition.startAgain }}
    />
  );
}
