import type { JSX } from 'preact';
import type { Mode } from '../../rules/core/contract.ts';
import { STOCK } from '../../rules/hexfall/engine/content.ts';
import { createGame } from '../../rules/hexfall/engine/game.ts';
import { lazily } from '../controls/lazily.tsx';
import { GamePage } from '../game/GamePage.tsx';
import { Screen } from './Screen.tsx';

const Setup = lazily(() => import('./Setup.tsx'));

export function HexfallPage({ mode }: { mode: Mode }): JSX.Element {
  return <GamePage game="hexfall" mode={mode} stock={STOCK} create={createGame} Setup={Setup} Screen={Screen} />;
}
