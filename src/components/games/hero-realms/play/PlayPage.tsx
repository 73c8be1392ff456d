import type { JSX } from 'preact';
import { painter } from '../../../../platform/painter.ts';
import { STOCK } from '../../../../rules/hero-realms/cards/content.ts';
import { createGame } from '../../../../rules/hero-realms/engine/game.ts';
import { GamePage } from '../../../shell/GamePage.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { PlayScreen } from './PlayScreen.tsx';

const Setup = lazily(() => import('../shared/Setup.tsx'));

export function PlayPage(): JSX.Element {
  painter.start();
  return (
    <GamePage game="hero-realms" mode="play" stock={STOCK} create={createGame} Setup={Setup} Screen={PlayScreen} />
  );
}
