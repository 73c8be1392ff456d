import type { JSX } from 'preact';
import type { Content } from '../../../../rules/hero-realms/cards/cards.ts';
import { STOCK } from '../../../../rules/hero-realms/cards/content.ts';
import type { Options } from '../../../../rules/hero-realms/engine/formats.ts';
import { createGame } from '../../../../rules/hero-realms/engine/game.ts';
import { GamePage } from '../../../shell/GamePage.tsx';
import type { SetupProps } from '../../../shell/setup/NewGame.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { PlayScreen } from './PlayScreen.tsx';

const Setup = lazily<SetupProps<Content, Options>>(() =>
  import('../shared/Setup.tsx').then(({ PlaySetup }) => ({ default: PlaySetup })),
);

export function PlayPage(): JSX.Element {
  return (
    <GamePage game="hero-realms" mode="play" stock={STOCK} create={createGame} Setup={Setup} Screen={PlayScreen} />
  );
}
