import type { JSX } from 'preact';
import { createGame } from '../../../rules/hexfall/engine/game.ts';
import { LessonPage } from '../../shell/lesson/LessonPage.tsx';
import lesson from './lesson.ts';
import { Screen } from './shared/Screen.tsx';

export function LearnPage(): JSX.Element {
  return <LessonPage game="hexfall" lesson={lesson} create={createGame} Screen={Screen} />;
}
