import type { JSX } from 'preact';
import { STOCK } from '../../../../rules/tenefyr/cards/content.ts';
import { createTable } from '../../../../rules/tenefyr/table/table.ts';
import { GamePage } from '../../../shell/GamePage.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { TableScreen } from './TableScreen.tsx';

const Setup = lazily(() => import('./TableSetup.tsx'));

export function TablePage(): JSX.Element {
  return <GamePage game="tenefyr" mode="table" stock={STOCK} create={createTable} Setup={Setup} Screen={TableScreen} />;
}
