import type { ComponentChildren, JSX } from 'preact';
import type { Session } from '../../../../platform/session.ts';
import type { Lineup, Rematch } from '../../../../rules/core/rematch.ts';
import { counted } from '../../../../rules/core/words.ts';
import type { Victory } from '../../../../rules/heroes-fall/engine/verdict.ts';
import { Frame } from '../../../shell/Frame.tsx';
import { Ending } from '../../../shell/review/Ending.tsx';
import { Events } from '../../../shell/Why.tsx';

interface Props {
  session: Session;
  victory: Victory;
  names: readonly string[];
  round: number;
  /** Its name, where that is known. */
  boss?: string;
  /** What decided it. */
  children?: ComponentChildren;
  rematch(lineup: Lineup): Rematch<unknown>;
}

/** The end of a game in either mode. */
export default function Finale({ session, victory, names, round, boss, rematch, children }: Props): JSX.Element {
  const headline = names.length === 1 ? `Won in ${counted(round, 'encounter')}` : `${names[victory.seat]} wins`;
  const events = session.log.at(-1)?.events ?? [];
  return (
    <Frame title={victory.by === 'boss' ? 'The boss falls' : 'A full party'} subtitle={boss ?? `Encounter ${round}`}>
      <Ending
        session={session}
        headline={headline}
        rematch={rematch}
        chart={{
          title: 'Levels gained, encounter by encounter',
          lines: names.map((name) => ({ name })),
          every: 'round',
        }}
      >
        {boss && (
          <p>
            <b>{boss} is defeated.</b>
          </p>
        )}
        <Events events={events.filter(({ rule }) => rule !== 'passing')} />
        {children}
      </Ending>
    </Frame>
  );
}
