import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isEqual } from '../../../rules/core/json.ts';
import { isolated } from '../../../rules/core/words.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { useSession } from '../context.ts';
import { Teaching } from '../lesson/Teaching.tsx';
import { LayingOut } from './LayingOut.tsx';
import { follow, heard, ideasFor, loadPrimer, type Moment, NO_PROGRESS, type Primer } from './primer.ts';
import { hasBegun, schoolingOf, setTaught } from './schooling.ts';

/** Kept, as a screen that changes its frame mounts its teacher afresh. */
const loaded = signal<Primer | undefined>(undefined);

/** A table helper's teacher: the set-up to tick off, and then each idea as the table comes to it. */
export default function FirstGame(): JSX.Element | null {
  const { game } = useSession();
  useLoaded(async () => {
    loaded.value = await loadPrimer(game);
  }, [game]);
  return loaded.value ? <Teacher primer={loaded.value} /> : null;
}

function Teacher({ primer }: { primer: Primer }): JSX.Element | null {
  const session = useSession();
  const { sheet, progress } = schoolingOf(session);
  const { view, options, log, logLength } = session;
  const events = log.flatMap((entry) => entry.events).filter((event) => 'type' in event);
  const moment: Moment = { view, options, events, entries: logLength };
  const ideas = ideasFor(primer, options);
  const isLayingOut = sheet.value === 'aside' && !hasBegun(session);
  const now = isLayingOut ? progress.value : follow(primer, progress.value, moment);
  const share = Object.keys(now.met).length / ideas.length;

  useLayoutEffect(() => {
    if (share === 1) {
      setTaught(session, false);
      progress.value = NO_PROGRESS;
    } else if (!isEqual(now, progress.value)) progress.value = now;
  });

  function strip(): JSX.Element | undefined {
    if (isLayingOut) {
      return (
        <Teaching share={0} onNext={() => (sheet.value = 'open')}>
          <b>Setting up.</b> Next takes you back to the list, with your ticks as you left them.
        </Teaching>
      );
    }
    const idea = ideas.find(({ title }) => title === now.saying?.title);
    return (
      idea && (
        <Teaching share={share} rule={idea.rule} onNext={() => (progress.value = heard(now))}>
          <b>{idea.title}.</b> {isolated(idea.say(moment))}
        </Teaching>
      )
    );
  }

  return (
    <>
      {session.prompt.kind !== 'over' && strip()}
      {sheet.value === 'open' && <LayingOut primer={primer} />}
    </>
  );
}
