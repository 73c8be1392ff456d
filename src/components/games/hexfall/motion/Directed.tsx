import { useDirector } from '../../../shell/director/useDirector.ts';
import type { HexfallSession } from '../shared/lines.ts';
import { scriptOf } from './script.ts';

export default function Directed({ session }: { session: HexfallSession }): null {
  useDirector(
    session,
    scriptOf(() => session.seating.byHand),
  );
  return null;
}
