import type { JSX } from 'preact';
import { STOCK } from '../../../../rules/hero-realms/cards/content.ts';
import { createTable } from '../../../../rules/hero-realms/table/table.ts';
import { GamePage } from '../../../shell/GamePage.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { TableScreen } from './TableScreen.tsx';

const Setup = lazily(() => import('../shared/Setup.tsx'));

export function TablePage(): JSX.Element {
  return (
    <GamePage game="hero-realms" mode="table" stock={STOCK} create={createTable} Setup={Setup} Screen={TableScreen} />
  );
}
