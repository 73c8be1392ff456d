/** What a helper says to a table that is new to its game, and when. It has no DOM. */
import type { Drawing } from '../../../print/core/drawing.ts';
import type { GameEvent } from '../../../rules/core/contract.ts';
import type { GameId } from '../../../rules/games.ts';

/** A game at the table, as it stands. */
export interface Moment<View = unknown, Event extends GameEvent = GameEvent, Options = unknown> {
  readonly view: View;
  readonly options: Options;
  /** What has happened, oldest first. */
  readonly events: readonly Event[];
  /** How many entries the log has. */
  readonly entries: number;
}

export interface Idea<At extends Moment = Moment, Rule extends string = string> {
  /** It is also the idea's id. */
  readonly title: string;
  readonly rule: Rule;
  /** To be read aloud: four lines on a phone at most. */
  say(moment: At): string;
  /** Left out, every game needs it. */
  isFor?(options: At['options']): boolean;
  /** Left out, it is due from the start. */
  isDue?(moment: At): boolean;
}

/** `components/games/<game>/table/primer.ts` default-exports one. */
export interface Primer<At extends Moment = Moment, Content = unknown, Rule extends string = string> {
  picture(content: Content, options: At['options']): Drawing;
  /** What matters most is in the picture's left half, so a phone opens on that. */
  readonly opensCloser?: boolean;
  /** What comes first with our printed kit. */
  readonly kitStep: string;
  steps(content: Content, options: At['options'], isKit: boolean): string[];
  /** Names the step of play. When it changes, the table has acted on what it was told. */
  stepOf(moment: At): string | number;
  /** Of those that are due, the first is said. So what answers an event stands before what can wait. */
  readonly ideas: readonly Idea<At, Rule>[];
}

export interface Progress {
  /** By title: how many entries the log had once the idea was met. An undo past that brings it back. */
  readonly met: Readonly<Record<string, number>>;
  readonly saying?: { readonly title: string; readonly step: string | number; readonly entries: number };
}

export const NO_PROGRESS: Progress = { met: {} };

export function hasHappened<Event extends GameEvent>({ events }: Moment<unknown, Event>, type: Event['type']): boolean {
  return events.some((event) => event.type === type);
}

export function ideasFor({ ideas }: Primer, options: unknown): Idea[] {
  return ideas.filter((idea) => idea.isFor?.(options) ?? true);
}

/** An idea that the table played past unseen is not met: it waits until it is next due. */
export function follow(primer: Primer, { met: earlier, saying }: Progress, moment: Moment): Progress {
  const { entries } = moment;
  const step = primer.stepOf(moment);
  const met = Object.fromEntries(Object.entries(earlier).filter(([, since]) => since <= entries));
  if (saying && saying.step !== step && saying.entries < entries) met[saying.title] ??= entries;
  const idea = ideasFor(primer, moment.options).find((each) => !(each.title in met) && (each.isDue?.(moment) ?? true));
  return idea ? { met, saying: { title: idea.title, step, entries } } : { met };
}

/** The table has asked for the next idea. No undo takes that back. */
export function heard({ met, saying }: Progress): Progress {
  return { met: saying ? { ...met, [saying.title]: 0 } : met };
}

export async function loadPrimer(game: GameId): Promise<Primer> {
  return (await import(`../../games/${game}/table/primer.ts`)).default;
}
