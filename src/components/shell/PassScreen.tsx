import type { JSX } from 'preact';
import { GAMES } from '../../rules/games.ts';
import { Art } from '../ui/Art.tsx';
import { BotTurn } from './BotTurn.tsx';
import { useSession } from './context.ts';
import { Frame } from './Frame.tsx';

/** Covers a shared phone until the next person has it. */
export function PassScreen(): JSX.Element {
  const session = useSession();
  const { names, status } = session.summary;
  const seat = session.passTo;
  return (
    <Frame title="Hands hidden" subtitle={status} class="stack loose centred">
      <Art name={GAMES[session.game].emblem} class="emblem" />
      {typeof seat !== 'number' ? (
        <BotTurn />
      ) : (
        <>
          <h2 class="headline">Pass to {names[seat]}</h2>
          <button key={seat} type="button" class="button primary" onClick={() => session.takePhone(seat)}>
            I am {names[seat]}
          </button>
        </>
      )}
    </Frame>
  );
}
