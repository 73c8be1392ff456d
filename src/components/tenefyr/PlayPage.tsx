import type { JSX } from 'preact';
import { STOCK } from '../../rules/tenefyr/cards/content.ts';
import { createGame } from '../../rules/tenefyr/engine/game.ts';
import { lazily } from '../controls/lazily.tsx';
import { GamePage } from '../game/GamePage.tsx';
import { PlayScreen } from './PlayScreen.tsx';

const Setup = lazily(() => import('./PlaySetup.tsx'));

export function PlayPage(): JSX.Element {
  return <GamePage game="tenefyr" mode="play" stock={STOCK} create={createGame} Setup={Setup} Screen={PlayScreen} />;
}
