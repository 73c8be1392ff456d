import type { JSX } from 'preact';
import { painter } from '../../../../platform/painter.ts';
import { STOCK } from '../../../../rules/tenefyr/cards/content.ts';
import { createGame } from '../../../../rules/tenefyr/engine/game.ts';
import { GamePage } from '../../../shell/GamePage.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { PlayScreen } from './PlayScreen.tsx';

const Setup = lazily(() => import('./PlaySetup.tsx'));

export function PlayPage(): JSX.Element {
  painter.start();
  return <GamePage game="tenefyr" mode="play" stock={STOCK} create={createGame} Setup={Setup} Screen={PlayScreen} />;
}
