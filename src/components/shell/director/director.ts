import { PACES, pace } from '../../../platform/preferences.ts';
import type { Change, Session } from '../../../platform/session.ts';
import { sound } from '../../../platform/sounds.ts';
import type { AnyMove, GameEvent } from '../../../rules/core/contract.ts';
import { isFact } from '../../../rules/core/events.ts';
import { clone, keepingIdentity } from '../../../rules/core/json.ts';
import { foresee } from '../../tabletop/pictures.ts';
import type { Cue, Script } from './cues.ts';
import { type Animate, hurl, prepare, strike } from './motion.ts';
import { boxAt } from './places.ts';

const BEAT_MS = 250;
const BEHIND_BEATS = 14;

/** One event to play, with the view as it stands after it. */
interface Shot<View> {
  readonly cue: Cue;
  readonly view: View;
  readonly caption?: string;
  /** How long its beats are. A bot's follow the chosen pace. */
  readonly tempo: number;
}

/** Turns events into motion and sound, in order, by moving the session's `staged` view on one event at a time. */
export class Director<View, Event extends GameEvent> {
  private queue: Shot<View>[] = [];
  private readonly running = new Map<Animation, Element | undefined>();
  private timer?: number;
  private frame?: number;

  constructor(
    private readonly session: Session<View, AnyMove, Event>,
    private readonly script: Script<View, Event>,
  ) {}

  take({ cause, from, entries }: Change<View, Event>): void {
    const { session, script } = this;
    const isOwn = entries.some(({ by }) => by === 'person');
    if (cause !== 'move' || isOwn) this.finish();
    if (cause !== 'move') return;

    const isWatched = entries.some(({ events }) => events.filter(isFact).some((event) => script.isWatched?.(event)));
    const tempo = isOwn && !isWatched ? 1 : PACES[pace.peek()] / PACES.steady;
    if (tempo === 0 || session.isSkipping || document.hidden) {
      this.finish();
      return;
    }
    const shots = this.shotsOf(from, entries, Math.max(0.7, tempo));
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) {
      sound(session.mode, shots.findLast(({ cue }) => cue.sound)?.cue.sound);
      return;
    }
    this.queue.push(...shots);
    for (const effect of shots.flatMap(({ cue }) => cue.effects ?? [])) if (effect.kind === 'fly') foresee(effect.face);
    if (this.timer !== undefined || shots.length === 0) return;
    session.stage.value = { view: from };
    this.playNext();
  }

  /** Shows the game as it stands, at once. */
  finish(): void {
    clearTimeout(this.timer);
    cancelAnimationFrame(this.frame ?? 0);
    this.timer = undefined;
    this.queue = [];
    for (const [animation, loose] of this.running) {
      animation.cancel();
      loose?.remove();
    }
    this.running.clear();
    this.session.stage.value = undefined;
  }

  private shotsOf(from: View, entries: Change<View, Event>['entries'], tempo: number): Shot<View>[] {
    const { script, session } = this;
    const running = clone(from);
    let shown = from;
    return entries
      .flatMap(({ events }) => events.filter(isFact))
      .flatMap((event) => {
        const cue = script.cueOf(event, running);
        script.fold(running, event);
        if (!cue) return [];
        shown = keepingIdentity(shown, clone(running));
        return { cue, view: shown, tempo, caption: cue.caption ?? session.linesOf([event])[0]?.text };
      });
  }

  private playNext(): void {
    const shot = this.queue.shift();
    if (!shot) {
      this.timer = undefined;
      this.session.stage.value = undefined;
      return;
    }
    const { cue, view, caption, tempo } = shot;
    const behind = this.queue.reduce((sum, each) => sum + (each.cue.beats ?? 0.5), 0);
    const beat = (BEAT_MS * tempo) / Math.max(1, Math.floor(1 + behind / (this.script.behindBeats ?? BEHIND_BEATS)));
    const animate: Animate = (element, frames, beats, isLoose) => {
      const animation = element.animate(frames, beats * beat);
      this.running.set(animation, isLoose ? element : undefined);
      animation.onfinish = () => {
        this.running.get(animation)?.remove();
        this.running.delete(animation);
      };
    };

    const land = (): void => {
      const effects = (cue.effects ?? []).map(prepare);
      const { stage, mode } = this.session;
      stage.value = { view, caption: caption ?? stage.peek()?.caption };
      sound(mode, cue.sound);
      // The screen has been drawn again by then, and is about to be laid out anyway.
      this.frame = requestAnimationFrame(() => {
        for (const start of effects) start(animate);
        this.timer = window.setTimeout(() => this.playNext(), (cue.beats ?? 0.5) * beat);
      });
    };

    const [from, to] = cue.strike ? [boxAt(cue.strike.from), boxAt(cue.strike.to)] : [];
    this.timer = 0;
    if (from && to) {
      if (cue.strike?.cards) hurl(cue.strike.cards, to, animate);
      else strike(from, to, animate);
      this.timer = window.setTimeout(land, 0.8 * beat);
    } else land();
  }
}
