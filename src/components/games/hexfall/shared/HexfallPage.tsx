import type { JSX } from 'preact';
import type { Mode } from '../../../../rules/core/contract.ts';
import { STOCK } from '../../../../rules/hexfall/engine/content.ts';
import { createGame } from '../../../../rules/hexfall/engine/game.ts';
import { GamePage } from '../../../shell/GamePage.tsx';
import { Setup } from '../setup/Setup.tsx';
import { Screen } from './Screen.tsx';

export function HexfallPage({ mode }: { mode: Mode }): JSX.Element {
  return <GamePage game="hexfall" mode={mode} stock={STOCK} create={createGame} Setup={Setup} Screen={Screen} />;
}
