import type { JSX } from 'preact';
import type { Seat } from '../../rules/core/contract.ts';
import { GAMES } from '../../rules/games.ts';
import { Art } from '../ui/Art.tsx';
import { BotTurn } from './BotTurn.tsx';
import { useSession } from './context.ts';
import { Frame } from './Frame.tsx';

/** Covers a shared phone until the next person has it. With no seat, bots are still playing. */
export function PassScreen({ seat }: { seat: Seat | undefined }): JSX.Element {
  const session = useSession();
  const { names, status } = session.machine.standing(session.state);
  return (
    <Frame title="Hands hidden" subtitle={status} class="stack loose centred">
      <Art name={GAMES[session.game].emblem} class="emblem" />
      {seat === undefined ? (
        <BotTurn />
      ) : (
        <>
          <h2 class="headline">Pass to {names[seat]}</h2>
          <button key={seat} type="button" class="button primary tap-guard" onClick={() => session.handTo(seat)}>
            I am {names[seat]}
          </button>
        </>
      )}
    </Frame>
  );
}
