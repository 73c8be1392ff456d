/** How far a table has got with its first game. It outlives a reload. */
import type { Signal } from '@preact/signals';
import { Drafts } from '../../../platform/drafts.ts';
import { taughtGames } from '../../../platform/preferences.ts';
import type { Session } from '../../../platform/session.ts';
import { NO_PROGRESS, type Progress } from './primer.ts';

export interface Schooling {
  /** The set-up sheet. One that is `aside` was closed before the table said that it was ready. */
  readonly sheet: Signal<'open' | 'aside' | 'done'>;
  readonly isKit: Signal<boolean>;
  /** The set-up steps that are done. The kit's own is -1. */
  readonly ticks: Signal<readonly number[]>;
  readonly progress: Signal<Progress>;
}

const opened = new WeakMap<Session, Drafts>();

export function hasBegun({ log }: Session): boolean {
  return log.some(({ by }) => by === 'person');
}

export function schoolingOf(session: Session): Schooling {
  const drafts = opened.get(session) ?? new Drafts(`${session.game}.first-game`, session.id);
  opened.set(session, drafts);
  return {
    sheet: drafts.open('sheet', hasBegun(session) ? 'done' : 'open'),
    isKit: drafts.open<boolean>('is-kit', false),
    ticks: drafts.open<readonly number[]>('ticks', []),
    progress: drafts.open('progress', NO_PROGRESS),
  };
}

export function setTaught({ id }: Session, isTaught: boolean): void {
  taughtGames.value = [...taughtGames.value.filter((each) => each !== id), ...(isTaught ? [id] : [])];
}
