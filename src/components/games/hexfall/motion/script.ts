/** How each event is seen and heard. */
import { signed } from '../../../../rules/core/words.ts';
import type { TileId } from '../../../../rules/hexfall/board/board.ts';
import { POWER_UPS } from '../../../../rules/hexfall/engine/content.ts';
import type { Event } from '../../../../rules/hexfall/engine/events.ts';
import { heroOf, monsterOf } from '../../../../rules/hexfall/engine/figures.ts';
import { fold } from '../../../../rules/hexfall/engine/fold.ts';
import type { State } from '../../../../rules/hexfall/engine/state.ts';
import { describeCheck } from '../../../../rules/hexfall/text/names.ts';
import type { Cue, Effect, Script } from '../../../shell/director/cues.ts';
import { type FigureId, placeOf } from '../board/stacks.ts';

/** A monster phase is long, and is meant to be followed. */
const BEHIND_BEATS = 44;
/** At the table the real figures are the show. */
const TABLE_HASTE = 0.5;

const ground = (tile: TileId): string => `tile ${tile}`;

function said(at: string, text: string, tone: 'good' | 'bad' | 'gold'): Effect {
  return { kind: 'float', at, text, tone };
}

function walking(figure: FigureId, path: readonly TileId[] = []): Cue {
  const through = path.slice(1, -1).map(ground);
  return { effects: [{ kind: 'walk', at: placeOf(figure), through }], sound: 'card', beats: 1.1 + through.length };
}

/** A blow that hurts is told by the wound that follows it. */
function blow(from: FigureId, to: FigureId, harmless: string | undefined): Cue {
  const strike = { from: placeOf(from), to: placeOf(to) };
  return harmless ? { strike, effects: [said(placeOf(to), harmless, 'gold')], beats: 1.5 } : { strike, beats: 0 };
}

function wound(at: string, { from, to }: { from: number; to: number }, ...more: Effect[]): Cue {
  return { effects: [said(at, signed(to - from), 'bad'), { kind: 'shake', at }, ...more], sound: 'hit', beats: 1.5 };
}

function cueOf(event: Event, view: State, hasRealDice: boolean): Cue | undefined {
  switch (event.type) {
    case 'phase-began':
    case 'turn-ended':
      return { beats: 0 };
    case 'turn-began':
      return { effects: [{ kind: 'pop', at: placeOf(event.hero) }] };
    case 'spawned':
      return { effects: event.monsters.map(({ id }) => ({ kind: 'flip', at: placeOf(id) })), sound: 'card', beats: 2 };
    case 'advanced':
      return event.path.length > 1 ? walking(event.monster.id, event.path) : undefined;
    case 'walked':
      return walking(event.hero, event.path);
    case 'started':
    case 'placed':
      return walking(event.hero);
    case 'rolled': {
      const { check, face } = event;
      const { tile } = 'monster' in check ? monsterOf(view, check.monster) : heroOf(view, check.hero);
      const roll: Effect = { kind: 'roll', at: ground(tile), pips: face };
      return hasRealDice
        ? undefined
        : { effects: [roll], caption: `${describeCheck(view, check)}…`, sound: 'die', beats: 1.7 };
    }
    case 'monster-attacked':
      return blow(event.monster.id, event.hero, event.taken > 0 ? undefined : event.damage > 0 ? 'Blocked' : 'Miss');
    case 'hero-attacked':
      return blow(event.hero, event.monster.id, event.damage > 0 ? undefined : 'Miss');
    case 'hero-wounded':
      return event.to > 0
        ? wound(placeOf(event.hero), event, { kind: 'shake', at: `seat ${event.hero}` })
        : wound(placeOf(event.hero), event, { kind: 'fall', at: placeOf(event.hero) });
    case 'monster-wounded':
      return { ...wound(placeOf(event.monster.id), event), beats: 1 };
    case 'slain':
      return { effects: [{ kind: 'fall', at: placeOf(event.monster.id) }], beats: 1.5 };
    case 'fell':
      return { effects: [said(`seat ${event.hero}`, 'Falls', 'bad')], beats: 2 };
    case 'village-damaged':
    case 'village-destroyed':
      return {
        ...wound(ground(event.tile), event),
        strike: { from: placeOf(event.monster.id), to: ground(event.tile) },
        beats: event.to > 0 ? 1.5 : 3,
      };
    case 'temple-destroyed':
      return { effects: [{ kind: 'shake', at: ground(event.tile) }], sound: 'hit', beats: 2 };
    case 'sealed':
      return {
        effects: [{ kind: 'flip', at: ground(event.tile) }, said(ground(event.tile), 'Sealed', 'gold')],
        sound: 'coin',
        beats: 3,
      };
    case 'healed':
      return { effects: [said(placeOf(event.hero), signed(event.to - event.from), 'good')], sound: 'heal' };
    case 'looted':
    case 'shard-given':
      return { effects: [{ kind: 'pop', at: `seat ${event.hero}` }], sound: 'coin' };
    case 'powered-up':
      return { effects: [said(placeOf(event.hero), POWER_UPS[event.powerUp].name, 'gold')], sound: 'heal', beats: 2 };
    case 'inspired':
      return { effects: [said(placeOf(event.hero), 'Inspired', 'gold')], sound: 'heal', beats: 1 };
    case 'ended':
      return { beats: 2 };
    default:
      return undefined;
  }
}

export function scriptOf(hasRealDice: () => boolean): Script<State, Event> {
  return {
    fold,
    cueOf(event, view) {
      const cue = cueOf(event, view, hasRealDice());
      return cue?.beats && view.options.mode === 'table' ? { ...cue, beats: TABLE_HASTE * cue.beats } : cue;
    },
    isWatched: (event) => event.type === 'phase-began' && event.phase === 'monster',
    behindBeats: BEHIND_BEATS,
  };
}
