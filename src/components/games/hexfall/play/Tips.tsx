import type { JSX } from 'preact';
import { tipsSeen } from '../../../../platform/preferences.ts';
import type { RuleId } from '../../../../rules/hexfall/engine/events.ts';
import { currentStep } from '../../../../rules/hexfall/engine/steps.ts';
import { Coach } from '../../../shell/Coach.tsx';
import { type HexfallSession, linesOfRound } from '../shared/lines.ts';
import { showsThreats } from '../threats/showing.ts';

/** By topic: a step, a move on offer, or something that can be changed. */
const TIPS: Record<string, readonly [RuleId, string]> = {
  muster: ['shielding-villages', 'A hero in a village shields it: the monsters attack the hero.'],
  threats: ['targets', 'Red arrows show what the monsters will do if you stop now.'],
  party: ['turn-order', 'Each hero now takes a turn, in any order.'],
  turn: ['hero-movement', 'Two steps and one action. You can step in, act and step out again.'],
  order: ['overseer-moves', 'Send each monster to a lit tile. Destroy two villages to win.'],
  arrive: ['overseer-moves', 'This monster can spawn in more than one place, so you pick.'],
  attack: ['hero-attacks', 'Damage is a die plus Attack, minus the monster’s Defense.'],
  seal: ['sealing', 'A seal heals everyone by 5, but brings stronger monsters.'],
  loot: ['looting', 'A shard helps to seal a portal, and comes with a power-up.'],
  rest: ['temples', 'A Temple heals 3 for an action, until three monsters overrun it.'],
  inspire: ['inspire', 'The Bard gives a hero on the same tile +2 Attack, for no action.'],
  defend: ['overseer-moves', 'Several heroes share this tile, so you pick who is attacked.'],
  tie: ['ties', 'The app settled a tie. For another answer, find Change in the report.'],
  luck: ['luck', 'Luck rerolls one die a round. Tap Reroll beside the roll.'],
};

const SUBJECTS: Record<string, string> = { party: 'party', attack: 'actions', seal: 'actions', loot: 'actions' };

/** The first tip not yet seen that bears on the choice at hand. */
export function Tips({ session }: { session: HexfallSession }): JSX.Element | null {
  const { choice, view, log } = session;
  if (!choice) return null;
  const { step } = currentStep(view);
  const revisable = linesOfRound(log, view).flatMap(({ amendment }) =>
    amendment ? [amendment.move.type === 'reroll' ? 'luck' : 'tie'] : [],
  );
  const topics = [
    ...(step === 'party' && showsThreats(session) ? ['threats'] : []),
    ...(step === 'attack' ? [] : [step]),
    ...choice.moves.map(({ type }) => type),
    ...revisable,
  ];
  const topic = topics.find((each) => each in TIPS && !tipsSeen.peek().includes(`hexfall/${each}`));
  const tip = topic && TIPS[topic];
  return tip ? (
    <Coach topic={topic} rule={tip[0]} pointsAt={SUBJECTS[topic]}>
      {tip[1]}
    </Coach>
  ) : null;
}
