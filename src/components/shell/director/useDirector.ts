import { effect } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../../platform/session.ts';
import type { AnyMove, GameEvent } from '../../../rules/core/contract.ts';
import type { Script } from './cues.ts';
import { Director } from './director.ts';

/** Plays a session's events for as long as the screen that calls it is drawn. That screen draws `session.staged`. */
export function useDirector<View, Event extends GameEvent>(
  session: Session<View, AnyMove, Event>,
  script: Script<View, Event>,
): void {
  useLayoutEffect(() => {
    const director = new Director(session, script);
    const finish = (): void => director.finish();
    session.onChange = (change) => director.take(change);
    const stopWatching = effect(() => {
      if (session.isSkipping) finish();
    });
    // Before the tap's own work, which then acts on what was seen and has the stage to itself.
    addEventListener('click', finish, { capture: true });
    return () => {
      session.onChange = undefined;
      stopWatching();
      removeEventListener('click', finish, { capture: true });
      finish();
    };
  }, [session]);
}
