import type { JSX } from 'preact';
import { createGame } from '../../../rules/tenefyr/engine/game.ts';
import { LessonPage } from '../../shell/lesson/LessonPage.tsx';
import lesson from './lesson.ts';
import { PlayScreen } from './play/PlayScreen.tsx';

export function LearnPage(): JSX.Element {
  return <LessonPage game="tenefyr" lesson={lesson} create={createGame} Screen={PlayScreen} />;
}
