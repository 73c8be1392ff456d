import type { JSX } from 'preact';
import { at } from '../../rules/core/lists.ts';
import { GAMES } from '../../rules/games.ts';
import { Art } from '../ui/Art.tsx';
import { lazily } from '../ui/lazily.tsx';
import { Portrait } from '../ui/Portrait.tsx';
import { useSession } from './context.ts';
import { Frame } from './Frame.tsx';
import { OtherTurn } from './OtherTurn.tsx';

const Recap = lazily(() => import('./Recap.tsx'));

/** Covers a shared phone until the next person has it. */
export default function PassScreen(): JSX.Element {
  const session = useSession();
  const { names, status } = session.summary;
  const seat = session.passTo;
  return (
    <Frame title="Hands hidden" subtitle={status} class="stack loose centred passing">
      {typeof seat !== 'number' ? (
        <>
          <Art name={GAMES[session.game].emblem} class="emblem" />
          <OtherTurn />
        </>
      ) : (
        <>
          <h2 class="headline">
            <Portrait name={at(names, seat)} /> Pass to {names[seat]}
          </h2>
          <Recap seat={seat} />
          <button key={seat} type="button" class="button primary" onClick={() => session.takePhone(seat)}>
            I am {names[seat]}
          </button>
        </>
      )}
    </Frame>
  );
}
