import type { JSX } from 'preact';
import { at, sumBy } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { defeated } from '../../../../rules/tenefyr/engine/events.ts';
import { BOSS, ENEMIES } from '../../../../rules/tenefyr/engine/expedition.ts';
import { tableRematchOf } from '../../../../rules/tenefyr/rematch.ts';
import { defeatInWords } from '../../../../rules/tenefyr/text/describe.ts';
import { Ending } from '../../../shell/review/Ending.tsx';
import { Why } from '../../../shell/Why.tsx';
import type { TableSession } from '../shared/sessions.ts';
import { SumLine } from './Outcome.tsx';

export default function TableEnding({ session }: { session: TableSession }): JSX.Element {
  const { step, names, victor, site, beaten, trips, sum } = session.view;
  return (
    <Ending
      session={session}
      headline={step === 'won' ? 'Tenefyr is saved' : 'The party falls'}
      rematch={(lineup) => tableRematchOf(session.options, lineup)}
      chart={{
        title: 'The race to the skull, trip by trip',
        lines: [
          { name: 'Enemies beaten', colour: 'var(--teal)' },
          { name: 'Steps left', colour: 'var(--coral)' },
        ],
        every: 'round',
      }}
    >
      {step === 'lost' ? (
        <p>
          {site === BOSS && `Stage ${at(beaten, BOSS) + 1} of ${ENEMIES} held. `}
          {defeatInWords(site)} <Why rule={defeated(site).rule} />
        </p>
      ) : (
        <p>
          {victor === null ? 'The party' : at(names, victor)} broke the boss’s last stage. <Why rule="goal" />
        </p>
      )}
      {sum && <SumLine sum={sum} isWon={step === 'won'} />}
      <p class="muted small">
        {counted(sumBy(beaten, Number), 'enemy', 'enemies')} beaten in {counted(trips, 'trip')}.
      </p>
    </Ending>
  );
}
