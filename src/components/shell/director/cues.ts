/** What a game tells the director. A screen marks each place with `data-place`. */
import type { Sound } from '../../../platform/sounds.ts';
import type { GameEvent } from '../../../rules/core/contract.ts';
import type { Face } from '../../tabletop/pictures.ts';

/** A place's name or, where it may not be on the screen, several: the first that is there is used. */
export type Places = string | readonly string[];

export type Effect =
  /** `from` is found before the event and `to` after it. `isShown` holds the card up on its way, to be read. */
  | {
      readonly kind: 'fly';
      readonly face: Face;
      readonly from: Places;
      readonly to: Places;
      readonly isShown?: boolean;
    }
  | { readonly kind: 'float'; readonly at: Places; readonly text: string; readonly tone: 'good' | 'bad' | 'gold' }
  /** The figure goes from where it stood before the event to where it stands after, by way of these. */
  | { readonly kind: 'walk'; readonly at: Places; readonly through: readonly string[] }
  /** It is knocked over where it stood before the event: a card with this face, or else a figure of a drawing. */
  | { readonly kind: 'fall'; readonly at: Places; readonly face?: Face }
  /** A die is thrown, and lies beside the place for a moment. */
  | { readonly kind: 'roll'; readonly at: Places; readonly pips: number }
  | { readonly kind: 'shake' | 'pop' | 'tumble' | 'flip'; readonly at: Places };

/** A card that leaves its place to strike a blow itself. */
export interface Thrown {
  readonly face: Face;
  readonly from: Places;
}

export interface Cue {
  /** A blow that crosses the table first. The event, and so its numbers, wait for it to land. */
  readonly strike?: { readonly from: Places; readonly to: Places; readonly cards?: readonly Thrown[] };
  readonly effects?: readonly Effect[];
  readonly sound?: Sound;
  /** For an event that has no words of its own. */
  readonly caption?: string;
  /** How long the next event waits, in beats of about a quarter of a second. By default, half of one. */
  readonly beats?: number;
}

export interface Script<View, Event extends GameEvent> {
  fold(view: View, event: Event): void;
  /** @param view As it is just before the event. */
  cueOf(event: Event, view: View): Cue | undefined;
  /** Whether an event begins what a person sets off and then only watches, and so is paced as a bot's move is. */
  isWatched?(event: Event): boolean;
  /** A screen that is this many beats behind plays twice as fast, and so catches up. */
  readonly behindBeats?: number;
}
