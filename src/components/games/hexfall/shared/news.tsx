/** What is told of the round so far. None of it is needed before the first monster phase, so it is fetched then. */
import { Repeat } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Arrows } from '../board/Arrows.tsx';
import type { Layout } from '../board/geometry.ts';
import { factsSince, type HexfallSession, haveHeroesBegun, linesOfRound, roundStart } from './lines.ts';
import { Report } from './Report.tsx';
import { Tool } from './Tool.tsx';

interface Props {
  session: HexfallSession;
}

export function RoundReport({ session, onExpand }: Props & { onExpand(): void }): JSX.Element {
  return <Report session={session} lines={linesOfRound(session.log, session.view)} onExpand={onExpand} />;
}

/** Where the monsters went. */
export function Trails({ session: { log }, layout }: Props & { layout: Layout }): JSX.Element | null {
  return haveHeroesBegun(log) ? null : <Arrows events={factsSince(log, roundStart(log))} layout={layout} />;
}

/** While a monster's die is awaited, another hero may take its attack. */
export function ChangeDefender({ session, otherwise }: Props & { otherwise: ComponentChildren }): ComponentChildren {
  const last = linesOfRound(session.log, session.view).at(-1);
  const defender = last?.isFacing && last.amendment;
  if (!defender) return otherwise;
  return (
    <Tool
      name="Change"
      aria-label="Change who takes this attack"
      onClick={() => session.mend(defender.entry, defender.move)}
    >
      <Repeat size={20} />
    </Tool>
  );
}
