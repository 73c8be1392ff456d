/** How each entry is seen and heard. The helper draws the game as it stands, so no number waits for these. */
import type { TableEvent } from '../../../../rules/tenefyr/table/events.ts';
import { fold } from '../../../../rules/tenefyr/table/fold.ts';
import type { Cue } from '../../../shell/director/cues.ts';
import { useDirector } from '../../../shell/director/useDirector.ts';
import { blow, trackCue } from '../shared/cues.ts';
import type { TableSession } from '../shared/sessions.ts';

function cueOf(event: TableEvent): Cue | undefined {
  switch (event.type) {
    case 'hand-added':
      return blow(event.power);
    case 'card-won':
    case 'stage-won':
      return { effects: [{ kind: 'float', at: 'enemy', text: 'Beaten', tone: 'gold' }], sound: 'coin' };
    case 'credited':
      return { effects: [{ kind: 'pop', at: `seat ${event.seat}` }], sound: 'card' };
    case 'returned':
    case 'delayed':
      return trackCue(event);
    default:
      return undefined;
  }
}

export default function Motion({ session }: { session: TableSession }): null {
  useDirector(session, { fold, cueOf });
  return null;
}
