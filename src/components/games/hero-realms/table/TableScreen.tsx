import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { lazily } from '../../../ui/lazily.tsx';
import { Opened } from '../../../ui/Opened.tsx';
import type { TableSession } from '../shared/sessions.ts';
import { DuelTable } from './DuelTable.tsx';
import { GroupTable } from './GroupTable.tsx';
import { useHealthEntry } from './health-entry.ts';

const Finale = lazily(() => import('../shared/Finale.tsx'));
const MarketSheet = lazily(() => import('./MarketSheet.tsx'));
const CorrectHealth = lazily(() => import('./CorrectHealth.tsx'));

export function TableScreen({ session }: { session: TableSession }): JSX.Element {
  const open = useSignal<'market' | Seat | undefined>(undefined);
  const enter = useHealthEntry(session);
  const show = (sheet: typeof open.value): void => {
    open.value = sheet;
  };
  if (session.prompt.kind === 'over') return <Finale session={session} every="change" />;

  const Layout = session.view.format === 'duel' ? DuelTable : GroupTable;
  const marketButton = (
    <button type="button" class="button" onClick={() => show('market')}>
      Market
    </button>
  );
  return (
    <>
      <Layout session={session} enter={enter} onCorrect={show} marketButton={marketButton} />
      <Opened on={open}>
        {(sheet, close) =>
          sheet === 'market' ? (
            <MarketSheet session={session} onClose={close} />
          ) : (
            <CorrectHealth session={session} seat={sheet} onClose={close} />
          )
        }
      </Opened>
    </>
  );
}
