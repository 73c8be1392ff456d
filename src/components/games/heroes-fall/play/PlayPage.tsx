import type { JSX } from 'preact';
import { painter } from '../../../../platform/painter.ts';
import { STOCK } from '../../../../rules/heroes-fall/cards/content.ts';
import { createGame } from '../../../../rules/heroes-fall/engine/game.ts';
import { GamePage } from '../../../shell/GamePage.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { PlayScreen } from './PlayScreen.tsx';

const Setup = lazily(() => import('./PlaySetup.tsx'));

export function PlayPage(): JSX.Element {
  painter.start();
  return (
    <GamePage game="heroes-fall" mode="play" stock={STOCK} create={createGame} Setup={Setup} Screen={PlayScreen} />
  );
}
