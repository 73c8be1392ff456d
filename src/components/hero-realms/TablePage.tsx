import type { JSX } from 'preact';
import type { Content } from '../../rules/hero-realms/cards.ts';
import { STOCK } from '../../rules/hero-realms/content.ts';
import type { Options } from '../../rules/hero-realms/formats.ts';
import { createTable } from '../../rules/hero-realms/table.ts';
import { lazily } from '../controls/lazily.tsx';
import { GamePage } from '../game/GamePage.tsx';
import type { SetupProps } from '../game/NewGame.tsx';
import { TableScreen } from './TableScreen.tsx';

const Setup = lazily<SetupProps<Content, Options>>(() =>
  import('./Setup.tsx').then(({ TableSetup }) => ({ default: TableSetup })),
);

export function TablePage(): JSX.Element {
  return (
    <GamePage game="hero-realms" mode="table" stock={STOCK} create={createTable} Setup={Setup} Screen={TableScreen} />
  );
}
