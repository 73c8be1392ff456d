import { isWin } from '../../../../rules/heroes-fall/engine/verdict.ts';
import type { TableEvent } from '../../../../rules/heroes-fall/table/events.ts';
import { fold } from '../../../../rules/heroes-fall/table/fold.ts';
import type { Cue } from '../../../shell/director/cues.ts';
import { useDirector } from '../../../shell/director/useDirector.ts';
import type { TableSession } from '../shared/sessions.ts';

function cueOf(event: TableEvent): Cue | undefined {
  const at = 'seat' in event ? `party ${event.seat}` : '';
  switch (event.type) {
    case 'encounter-set':
    case 'party-set':
      return { sound: 'card', beats: 0 };
    case 'bonus-changed':
    case 'party-changed':
      return { sound: event.amount > 0 ? 'coin' : 'hit', beats: 0 };
    case 'fought':
      return isWin(event.margin) ? undefined : { effects: [{ kind: 'shake', at }], beats: 0.2 };
    case 'level-gained':
      return { effects: [{ kind: 'float', at, text: 'Level up', tone: 'good' }], sound: 'heal' };
    default:
      return undefined;
  }
}

/** The helper's numbers never wait for this, so that the next one can be entered at once. */
export default function Motion({ session }: { session: TableSession }): null {
  useDirector(session, { fold, cueOf });
  return null;
}
