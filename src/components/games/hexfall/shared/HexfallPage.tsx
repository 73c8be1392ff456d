import type { JSX } from 'preact';
import type { Mode } from '../../../../rules/core/contract.ts';
import { STOCK } from '../../../../rules/hexfall/engine/content.ts';
import { createGame } from '../../../../rules/hexfall/engine/game.ts';
import { GamePage } from '../../../shell/GamePage.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { Screen } from './Screen.tsx';

const Setup = lazily(() => import('../setup/Setup.tsx'));

export function HexfallPage({ mode }: { mode: Mode }): JSX.Element {
  return <GamePage game="hexfall" mode={mode} stock={STOCK} create={createGame} Setup={Setup} Screen={Screen} />;
}
