import type { JSX } from 'preact';
import type { Content } from '../../../../rules/hero-realms/cards/cards.ts';
import { STOCK } from '../../../../rules/hero-realms/cards/content.ts';
import type { Options } from '../../../../rules/hero-realms/engine/formats.ts';
import { createTable } from '../../../../rules/hero-realms/table/table.ts';
import { GamePage } from '../../../shell/GamePage.tsx';
import type { SetupProps } from '../../../shell/setup/NewGame.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { TableScreen } from './TableScreen.tsx';

const Setup = lazily<SetupProps<Content, Options>>(() =>
  import('../shared/Setup.tsx').then(({ TableSetup }) => ({ default: TableSetup })),
);

export function TablePage(): JSX.Element {
  return (
    <GamePage game="hero-realms" mode="table" stock={STOCK} create={createTable} Setup={Setup} Screen={TableScreen} />
  );
}
