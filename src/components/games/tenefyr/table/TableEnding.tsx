import type { JSX } from 'preact';
import { at, sumBy } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { BOSS, defeatEvent, ENEMIES } from '../../../../rules/tenefyr/engine/expedition.ts';
import { Ending } from '../../../shell/review/Ending.tsx';
import { Why } from '../../../shell/Why.tsx';
import { seatColour } from '../shared/parts.tsx';
import type { TableSession } from '../shared/sessions.ts';

export default function TableEnding({ session }: { session: TableSession }): JSX.Element {
  const { step, names, victor, site, beaten, loot, trips } = session.state;
  const { text, rule } = defeatEvent(site);
  return (
    <Ending
      session={session}
      headline={step === 'won' ? 'Tenefyr is saved' : 'The party falls'}
      chart={{
        title: 'Loot won, trip by trip',
        lines: names.map((name, seat) => ({ name, colour: seatColour(seat) })),
        measure: (table) => [...table.loot],
        every: 'round',
      }}
    >
      {victor === null ? (
        <p>
          {site === BOSS && `Stage ${at(beaten, BOSS) + 1} of ${ENEMIES} held. `}
          {text} <Why rule={rule} />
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
