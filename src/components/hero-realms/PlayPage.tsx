import type { JSX } from 'preact';
import { STOCK } from '../../rules/hero-realms/content.ts';
import { createGame } from '../../rules/hero-realms/game.ts';
import { lazily } from '../controls/lazily.tsx';
import { GamePage } from '../game/GamePage.tsx';
import { PlayScreen } from './PlayScreen.tsx';

const Setup = lazily(() => import('./Setup.tsx').then(({ PlaySetup }) => ({ default: PlaySetup })));

export function PlayPage(): JSX.Element {
  return (
    <GamePage
      game="hero-realms"
      mode="play"
      stock={STOCK}
      create={createGame}
      Setup={Setup}
      Screen={PlayScreen}
      hidesHands
    />
  );
}
