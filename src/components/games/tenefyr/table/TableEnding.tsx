import type { JSX } from 'preact';
import { at, sumBy } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { defeated } from '../../../../rules/tenefyr/engine/events.ts';
import { BOSS, ENEMIES } from '../../../../rules/tenefyr/engine/expedition.ts';
import { tableRematchOf } from '../../../../rules/tenefyr/rematch.ts';
import { defeatInWords } from '../../../../rules/tenefyr/text/describe.ts';
import { Ending } from '../../../shell/review/Ending.tsx';
import { Why } from '../../../shell/Why.tsx';
import { seatColour } from '../shared/parts.tsx';
import type { TableSession } from '../shared/sessions.ts';

export default function TableEnding({ session }: { session: TableSession }): JSX.Element {
  const { step, names, victor, site, beaten, loot, trips } = session.view;
  return (
    <Ending
      session={session}
      headline={step === 'won' ? 'Tenefyr is saved' : 'The party falls'}
      rematch={(lineup) => tableRematchOf(session.options, lineup)}
      chart={{
        title: 'Loot won, trip by trip',
        lines: names.map((name, seat) => ({ name, colour: seatColour(seat) })),
        every: 'round',
      }}
    >
      {victor === null ? (
        <p>
          {site === BOSS && `Stage ${at(beaten, BOSS) + 1} of ${ENEMIES} held. `}
          {defeatInWords(site)} <Why rule={defeated(site).rule} />
        </p>
      ) : (
        <p>
          {at(names, victor)} broke the boss’s last stage. <Why rule="goal" />
        </p>
      )}
      <p class="muted small">
        {counted(sumBy(loot, Number), 'enemy', 'enemies')} beaten in {counted(trips, 'trip')}.
      </p>
    </Ending>
  );
}
