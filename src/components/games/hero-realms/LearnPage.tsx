import type { JSX } from 'preact';
import { createGame } from '../../../rules/hero-realms/engine/game.ts';
import { LessonPage } from '../../shell/lesson/LessonPage.tsx';
import lesson from './lesson.ts';
import { PlayScreen } from './play/PlayScreen.tsx';

export function LearnPage(): JSX.Element {
  return <LessonPage game="hero-realms" lesson={lesson} create={createGame} Screen={PlayScreen} />;
}
