/** From what happened to what a viewer sees and reads. */
import type { GameEvent, Seat } from './contract.ts';

/** One line of the log. */
export interface Line {
  readonly text: string;
  /** The rule that "Why?" opens. */
  readonly rule: string;
}

/** An event of which only the line is left, as in a file or where today's rules would not give it again. */
export interface Words extends Line {
  /** What these seats are told instead. */
  readonly secret?: { readonly seats: readonly Seat[]; readonly text: string };
}

export type Logged<Event extends GameEvent = GameEvent> = Event | Words;

/** The part of a machine that puts its events into words. */
export interface Narrator<Event extends GameEvent = GameEvent, View = unknown> {
  /**
   * An event in a sentence, or nothing for one that is only watched. The view is any one of the same game,
   * so only what never changes may be read from it, such as names.
   */
  describe(event: Event, view: View): string | undefined;
  /** What a viewer may know of an event. A machine has this exactly if its game has secrets. */
  conceal?(event: Event, viewer: Seat | undefined): Event;
}

export function isFact<Event extends GameEvent>(event: Logged<Event>): event is Event {
  return 'type' in event;
}

/** An event as one viewer may know it. With no viewer, only what is public. */
export function seenBy<Event extends GameEvent>(
  narrator: Pick<Narrator<Event>, 'conceal'>,
  event: Logged<Event>,
  viewer: Seat | undefined,
): Logged<Event> {
  if (isFact(event)) return narrator.conceal?.(event, viewer) ?? event;
  const { secret, ...open } = event;
  return viewer !== undefined && secret?.seats.includes(viewer) ? { ...open, text: secret.text } : open;
}

/** Events in words. One that has not been through `seenBy` tells all that it knows. */
export function linesOf<Event extends GameEvent, View>(
  narrator: Pick<Narrator<Event, View>, 'describe'>,
  events: readonly Logged<Event>[],
  view: View,
): Line[] {
  return events.flatMap((event) => {
    const text = isFact(event) ? narrator.describe(event, view) : (event.secret ?? event).text;
    return text === undefined ? [] : [{ text, rule: event.rule }];
  });
}
