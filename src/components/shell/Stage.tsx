import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useEffect, useErrorBoundary, useMemo, useState } from 'preact/hooks';
import { driveBots } from '../../platform/bot-driver.ts';
import type { Session } from '../../platform/session.ts';
import { claim, onClaimed } from '../../platform/tabs.ts';
import { saveUrl } from '../../platform/urls.ts';
import { stayAwake } from '../../platform/wake-lock.ts';
import type { Mode } from '../../rules/core/contract.ts';
import { lazily } from '../ui/lazily.tsx';
import { isMenuOpen, type Shell, ShellContext, useSession } from './context.ts';
import { Notices } from './Notices.tsx';
import { PassScreen } from './PassScreen.tsx';
import { RuleOpener } from './Why.tsx';

const Crash = lazily(() => import('./Crash.tsx'));
const Menu = lazily(() => import('./menu/Menu.tsx'));

export interface StageProps extends Shell {
  mode: Mode;
  Screen: ComponentType<{ session: Session }>;
  hidesHands?: boolean;
}

/** Runs a game: its bots, the wake lock and this tab's claim on it. */
export function Stage(props: StageProps): JSX.Element {
  const { session, mode } = props;
  useEffect(() => {
    const leaving = new AbortController();
    claim(session.id);
    onClaimed(
      session.id,
      () => {
        session.saving.value = 'elsewhere';
      },
      leaving.signal,
    );
    stayAwake(leaving.signal);
    leaving.signal.addEventListener('abort', driveBots(session));
    return () => leaving.abort();
  }, [session]);

  // A game that has changed mode carries on at the other address, once it is safely stored.
  const hasMoved = session.record.mode !== mode && session.saving.value === 'saved';
  useEffect(() => {
    if (hasMoved) location.replace(saveUrl(session.save));
  }, [hasMoved]);

  return <Scene {...props} />;
}

/** Draws a game, live or replayed, with all that can appear over it. */
export function Scene({
  session,
  restart,
  Screen,
  hidesHands,
  children,
}: StageProps & { children?: ComponentChildren }): JSX.Element {
  const shell = useMemo(() => ({ session, restart }), [session]);
  return (
    <ShellContext.Provider value={shell}>
      <div class="stage" onPointerDown={keepFocusOffButtons}>
        <Notices />
        <Guarded Screen={Screen} hidesHands={hidesHands} />
        {children}
        <Announcer />
      </div>
      {isMenuOpen.value && <Menu />}
      <RuleOpener game={session.game} />
    </ShellContext.Provider>
  );
}

/** A finger has no use for focus, and a move that removes a focused button makes the browser lay the page out twice. */
function keepFocusOffButtons(event: PointerEvent): void {
  if (event.pointerType === 'touch' && (event.target as Element).closest('button, [role=button]'))
    event.preventDefault();
}

function Guarded({ Screen, hidesHands }: Pick<StageProps, 'Screen' | 'hidesHands'>): JSX.Element {
  const session = useSession();
  const [error, retry] = useErrorBoundary(console.error);
  const fault = error ?? session.fault.value;
  if (fault) return <Crash error={fault} onRetry={retry} />;

  const { choice, viewer, prompt } = session;
  // Until one of several people has taken the phone, there is no hand that may be shown.
  const isUnheld = viewer === undefined && session.people.length > 1 && prompt.kind !== 'over' && !session.isReadOnly;
  if (hidesHands && (choice ? choice.seat !== viewer : isUnheld)) return <PassScreen seat={choice?.seat} />;
  return <Screen session={session} />;
}

const MOST_ANNOUNCED = 8;

/** Reads out what has just happened, once it has been drawn. */
function Announcer(): JSX.Element {
  const session = useSession();
  const { record, viewer } = session;
  const [spoken, setSpoken] = useState('');
  useEffect(() => {
    const from = record.entries.findLastIndex(({ by }) => by !== 'app');
    const events = record.entries.slice(Math.max(from, 0)).flatMap((entry) => entry.events);
    setSpoken(
      session
        .linesOf(events)
        .slice(-MOST_ANNOUNCED)
        .map(({ text }) => text)
        .join(' '),
    );
  }, [record.position, viewer]);
  return (
    <div class="unseen" role="log" aria-label="Latest events" aria-atomic="true">
      {spoken}
    </div>
  );
}
