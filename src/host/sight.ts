/** Whose secrets a screen may hold, and whether it is asked. */
import type { Seat } from '../rules/core/contract.ts';
import type { Match } from '../rules/core/match.ts';
import { hasSecrets, type Sight } from './project.ts';

/** Who a screen speaks for. */
export interface Access {
  /** Left out for the Host's own device, which has every person's seat. An onlooker has none. */
  readonly seats?: readonly Seat[];
}

function seatsOf({ people }: Match, { seats }: Access): Seat[] {
  return people.filter((seat) => seats?.includes(seat) ?? true);
}

/** The seat at this screen that the game is waiting for. */
function awaitedAt(match: Match, access: Access): Seat | undefined {
  const { prompt } = match;
  if (prompt.kind !== 'choice') return undefined;
  const seats = seatsOf(match, access);
  return [prompt.seat, ...(prompt.sharedWith ?? [])].find((seat) => seats.includes(seat));
}

/** The viewer of a screen that nobody has to take: its only person. A game of bots is watched from the first seat. */
export function soleViewer(match: Match, access: Access): Seat | undefined {
  const seats = seatsOf(match, access);
  if (seats.length === 1) return seats[0];
  return match.people.length === 0 && !access.seats ? 0 : undefined;
}

/** @param holder Who has the phone. Another seat's secrets wait until it has been passed. */
export function liveSight(match: Match, access: Access, holder: Seat | undefined): Sight {
  const seats = seatsOf(match, access);
  const awaited = awaitedAt(match, access);
  const isRevealed = match.prompt.kind === 'over';
  const isSecret = hasSecrets(match.machine);
  const mayAct = !access.seats || seats.length > 0;
  // At a table anyone enters anything. Where there are secrets, a refusal could give one away.
  const mayButtIn = mayAct && !isSecret && (match.mode === 'table' || !access.seats);
  const seenBy = (viewer: Seat | undefined): Sight => {
    const isAsked = awaited !== undefined;
    return { viewer, isRevealed, isAsked, mayAct, mayEnter: isAsked || mayButtIn };
  };
  if (!isSecret) return seenBy(soleViewer(match, access));
  if (isRevealed) return seenBy(holder ?? seats[0]);
  if (seats.length === 0) return seenBy(access.seats ? undefined : holder);
  const due = awaited ?? soleViewer(match, access);
  if (holder !== undefined && seats.includes(holder) && (due ?? holder) === holder) return seenBy(holder);
  return { isRevealed, isAsked: false, mayAct, mayEnter: false, passTo: due ?? 'nobody' };
}

/** A shared phone replays only what is public until the game is over. Then it follows whoever is to move. */
export function replaySight(match: Match, moment: Match, access: Access): Sight {
  const isRevealed = match.prompt.kind === 'over';
  const awaited = awaitedAt(moment, access);
  const viewer = soleViewer(match, access) ?? (isRevealed ? (awaited ?? seatsOf(match, access)[0]) : undefined);
  const isAsked = awaited !== undefined && (awaited === viewer || !hasSecrets(match.machine));
  return { viewer, isRevealed, isAsked, mayAct: false, mayEnter: isAsked };
}
