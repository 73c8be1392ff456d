import type { JSX } from 'preact';
import { STOCK } from '../../rules/hero-realms/content.ts';
import { createTable } from '../../rules/hero-realms/table.ts';
import { lazily } from '../controls/lazily.tsx';
import { GamePage } from '../game/GamePage.tsx';
import { TableScreen } from './TableScreen.tsx';

const Setup = lazily(() => import('./Setup.tsx').then(({ TableSetup }) => ({ default: TableSetup })));

export function TablePage(): JSX.Element {
  return (
    <GamePage game="hero-realms" mode="table" stock={STOCK} create={createTable} Setup={Setup} Screen={TableScreen} />
  );
}
