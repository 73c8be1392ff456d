import { computed, effect, untracked } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect, useErrorBoundary, useMemo } from 'preact/hooks';
import { Drafts } from '../../platform/drafts.ts';
import type { Session } from '../../platform/session.ts';
import { sharedTable } from '../../platform/sharing/tables.ts';
import { saveUrl } from '../../platform/urls.ts';
import { stayAwake } from '../../platform/wake-lock.ts';
import type { Mode } from '../../rules/core/contract.ts';
import { lazily } from '../ui/lazily.tsx';
import { DraftsContext } from '../ui/useDraft.ts';
import { isMenuOpen, isReviewing, isTableOpen, type Shell, ShellContext, useSession } from './context.ts';
import { Notices } from './Notices.tsx';
import { RuleOpener } from './Why.tsx';

const Crash = lazily(() => import('./Crash.tsx'));
const Menu = lazily(() => import('./menu/Menu.tsx'));
const PassScreen = lazily(() => import('./PassScreen.tsx'));
const Presence = lazily(() => import('../sharing/Presence.tsx'));
const GameTable = lazily(() => import('../sharing/GameTable.tsx'));
const ReplayBar = lazily(() => import('./review/ReplayBar.tsx'));
const Review = lazily(() => import('./review/Review.tsx'));

export interface StageProps extends Shell {
  /** The mode of the page that it stands on. */
  mode: Mode;
  Screen: ComponentType<{ session: Session }>;
  /** Under a replay, in place of the usual one. */
  bar?: JSX.Element;
}

/** Draws a game, live or replayed, with all that can appear over it. No move draws it again. */
export function Stage({ session, restart, teacher, lesson, mode, Screen, bar }: StageProps): JSX.Element {
  const shell = useMemo(() => ({ session, restart, teacher, lesson }), [session, !teacher]);
  const isReplay = useMemo(() => untracked(() => session.replay !== undefined), [session]);
  const isOnlooker = useMemo(() => computed(() => session.isOnlooker), [session]).value;
  const drafts = useMemo(() => (isReplay ? undefined : new Drafts(`${session.game}.${mode}`, session.id)), [session]);
  useEffect(() => {
    if (isReplay) return undefined;
    const leaving = new AbortController();
    stayAwake(leaving.signal);
    // A game that has changed mode carries on at the other address, once it is safely stored and has no guests.
    const stopFollowing = effect(() => {
      const { game, id, mode: played, saving } = session;
      if (played !== mode && saving === 'saved' && !sharedTable.value)
        location.replace(saveUrl({ game, id, mode: played }));
    });
    leaving.signal.addEventListener('abort', stopFollowing);
    return () => leaving.abort();
  }, [session]);

  if (!bar && isReviewing.value) return <Review {...{ session, restart, mode, Screen }} />;
  return (
    <ShellContext.Provider value={shell}>
      <div class="stage" data-onlooker={isOnlooker || undefined} onPointerDown={keepFocusOffButtons}>
        <Company />
        <Notices />
        <DraftsContext.Provider value={drafts}>
          <Guarded Screen={Screen} />
        </DraftsContext.Provider>
        {isReplay && (bar ?? <ReplayBar />)}
        <Announcer />
      </div>
      <MenuOpener />
      <RuleOpener game={session.game} />
    </ShellContext.Provider>
  );
}

function MenuOpener(): JSX.Element | null {
  return isMenuOpen.value ? <Menu /> : isTableOpen.value ? <GameTable /> : null;
}

function Company(): JSX.Element | null {
  return sharedTable.value ? <Presence table={sharedTable.value} /> : null;
}

/** A finger has no use for focus, and a move that removes a focused button makes the browser lay the page out twice. */
function keepFocusOffButtons(event: PointerEvent): void {
  if (event.pointerType === 'touch' && (event.target as Element).closest('button, [role=button]'))
    event.preventDefault();
}

function Guarded({ Screen }: Pick<StageProps, 'Screen'>): JSX.Element {
  const session = useSession();
  const [error, retry] = useErrorBoundary(console.error);
  const fault = error ?? session.fault;
  if (fault) return <Crash error={fault} onRetry={retry} />;
  return session.passTo === undefined ? <Screen session={session} /> : <PassScreen />;
}

const MOST_ANNOUNCED = 8;

/** Reads out what has just happened. */
function Announcer(): JSX.Element {
  const session = useSession();
  const { log } = session;
  const from = log.findLastIndex(({ by, hold, isAmendment }) => by !== 'app' && !hold && !isAmendment);
  const lines = session.linesOf(log.slice(Math.max(from, 0)).flatMap(({ events }) => events));
  const spoken = lines
    .slice(-MOST_ANNOUNCED)
    .map(({ text }) => text)
    .join(' ');
  return (
    <div class="unseen" role="log" aria-label="Latest events" aria-atomic="true">
      {spoken}
    </div>
  );
}
