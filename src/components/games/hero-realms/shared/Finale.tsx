import type { JSX } from 'preact';
import { coloursOf } from '../../../../platform/people.ts';
import type { Session } from '../../../../platform/session.ts';
import type { AnyMove, GameEvent } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import {
  bodyName,
  FORMATS,
  type Options,
  type Roster,
  scoreSeats,
  sidesOf,
  verdictOf,
  winnerOf,
} from '../../../../rules/hero-realms/engine/formats.ts';
import { rematchOf } from '../../../../rules/hero-realms/rematch.ts';
import type { TableOptions } from '../../../../rules/hero-realms/table/state.ts';
import { Frame } from '../../../shell/Frame.tsx';
import { Ending } from '../../../shell/review/Ending.tsx';
import { Why } from '../../../shell/Why.tsx';
import { Icon } from './Icon.tsx';
import { SeatAvatar } from './SeatAvatar.tsx';
import styles from './Sheets.module.css';

interface Props {
  session: Session<Roster, AnyMove, GameEvent, unknown, Options>;
  /** The helper does not count turns, so its chart has a point for each change. */
  every: 'round' | 'change';
  /** Options that have changed since the set-up, for a rematch. */
  changed?: Partial<TableOptions>;
  /** Said after the verdict. */
  how?: string;
  /** Shown on either side of the winners. */
  wings?: readonly JSX.Element[];
}

/** The end of a game in either mode, with its health chart. */
export default function Finale({ session, every, changed, how, wings = [] }: Props): JSX.Element {
  const { view: state } = session;
  const { format } = state;
  const winner = at(sidesOf(state), winnerOf(state) ?? 0);
  const seats = scoreSeats(state);
  return (
    <Frame title="Game over" subtitle={FORMATS[format].title}>
      <Ending
        session={session}
        headline={`${winner.name} ${winner.seats.length > 1 ? 'win' : 'wins'}`}
        picture={
          <div class={styles.podium} style={{ '--winners': winner.seats.length }}>
            {wings[0]}
            {winner.seats.map((seat) => (
              <span
                key={seat}
                class={styles.victor}
                role="img"
                aria-label={`${state.names[seat]}: ${state.health[seat]} health`}
              >
                <Icon name="crown" />
                <SeatAvatar roster={state} seat={seat} />
              </span>
            ))}
            {wings[1]}
          </div>
        }
        rematch={(lineup) => rematchOf({ ...session.options, ...changed }, lineup)}
        chart={{
          title: 'Health',
          every,
          lines: seats.map((seat) => ({ name: bodyName(state, seat), colour: at(coloursOf(state.names), seat) })),
        }}
      >
        {verdictOf(state)} {how} <Why rule={FORMATS[format].rule} />
      </Ending>
    </Frame>
  );
}
