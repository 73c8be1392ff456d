/** How each event is seen and heard. */
import { signed } from '../../../../rules/core/words.ts';
import type { Event, Place } from '../../../../rules/tenefyr/engine/events.ts';
import { fold } from '../../../../rules/tenefyr/engine/fold.ts';
import { type Tenefyr, turnOf } from '../../../../rules/tenefyr/engine/state.ts';
import type { Cue, Effect, Places, Script } from '../../../shell/director/cues.ts';
import { blow, trackCue } from '../shared/cues.ts';
import type { Faces } from './faces.ts';

function portraitOf(place: Place): Places {
  return 'seat' in place ? `seat ${place.seat}` : 'party';
}

/** Played cards have already gone at the enemy, so their way to the discards is not shown. */
function journey(faces: Faces, { card, from, to, rule }: Event & { type: 'moved' }, view: Tenefyr): Cue | undefined {
  const face = faces.held(card);
  const flight = (start: Places, end: Places, beats: number, isShown = false): Cue => ({
    effects: [{ kind: 'fly', face, from: start, to: end, isShown }],
    sound: isShown ? 'coin' : 'card',
    beats,
  });
  if (to.zone === 'hand') return flight(from.zone, `hand ${turnOf(view).cards.length}`, rule === 'turn' ? 0.4 : 1.6);
  switch (rule) {
    case 'redraw':
      return flight(`hand ${turnOf(view).cards.indexOf(card)}`, 'discard', 0.25);
    case 'forced-discards':
      return flight(portraitOf(from), 'forced', 0.7);
    case 'loot':
      return flight('loot', portraitOf(to), 3, true);
    case 'rewards':
      return flight(['reward', 'enemy'], portraitOf(to), 3, true);
    case 'recover':
      return { ...flight('hand', portraitOf(to), 1.2), sound: 'heal' };
    case 'thinning':
      return { effects: [{ kind: 'fall', face, at: portraitOf(from) }], sound: 'card', beats: 0.5 };
    case 'unfinished':
      return 'site' in to ? { effects: [{ kind: 'flip', at: `site ${to.site}` }], sound: 'card' } : undefined;
    default:
      return undefined;
  }
}

function said(place: Places, text: string, tone: 'good' | 'bad' | 'gold'): Effect {
  return { kind: 'float', at: place, text, tone };
}

export function scriptOf(faces: Faces): Script<Tenefyr, Event> {
  function cueOf(event: Event, view: Tenefyr): Cue | undefined {
    switch (event.type) {
      case 'moved':
        return journey(faces, event, view);
      case 'fight-began':
        return { effects: [{ kind: 'pop', at: 'strength' }], sound: 'die', beats: 1.2 };
      case 'turn-began':
        return { effects: [{ kind: 'pop', at: `seat ${event.seat}` }], beats: 0.3 };
      case 'forced':
      case 'enraged':
        return event.added > 0 ? { effects: [said('strength', signed(event.added), 'bad')] } : undefined;
      case 'turn-ended': {
        const cards = event.cards.map((card, index) => ({ face: faces.held(card), from: `hand ${index}` }));
        return { ...blow(event.power), strike: event.power > 0 ? { from: 'hand', to: 'enemy', cards } : undefined };
      }
      case 'fight-ended':
        return event.victor === null
          ? undefined
          : { effects: [{ kind: 'pop', at: `seat ${event.victor}` }], beats: 1.5 };
      case 'fell-short':
        return {
          strike: { from: 'enemy', to: 'party' },
          effects: [
            said('party', `${event.short} short`, 'bad'),
            ...view.heroes.map((_, seat): Effect => ({ kind: 'shake', at: `seat ${seat}` })),
          ],
          sound: 'hit',
          beats: 3,
        };
      case 'stage-broken':
        return {
          effects: [said('enemy', event.left > 0 ? 'Stage broken' : 'Victory', 'gold')],
          sound: 'coin',
          beats: 3,
        };
      case 'returned':
      case 'delayed':
        return trackCue(event);
      case 'reshuffled':
        return { effects: view.heroes.map((_, seat) => ({ kind: 'flip', at: `seat ${seat}` })), sound: 'card' };
      case 'summoned':
        return { effects: [{ kind: 'shake', at: 'skull' }], sound: 'hit', beats: 2 };
      default:
        return undefined;
    }
  }
  return { fold, cueOf };
}
