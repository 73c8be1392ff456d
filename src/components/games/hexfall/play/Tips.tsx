import type { JSX } from 'preact';
import { tipsSeen } from '../../../../platform/preferences.ts';
import type { RuleId } from '../../../../rules/hexfall/engine/events.ts';
import type { Move, Step } from '../../../../rules/hexfall/engine/state.ts';
import { Coach } from '../../../shell/Coach.tsx';
import type { Line } from '../shared/lines.ts';

interface Props {
  step: Step;
  moves: readonly Move[];
  lines: readonly Line[];
}

/** By topic: a step, a move on offer, or something that can be changed. */
const TIPS: Record<string, readonly [RuleId, string]> = {
  muster: [
    'shielding-villages',
    'Seal all three portals and slay every boss before two villages fall. A hero in a village shields it.',
  ],
  party: ['targets', 'The arrows show where the monsters went. Now each hero takes a turn, in any order.'],
  turn: ['hero-movement', 'Two steps and one action. You can step in, act and step out again.'],
  order: ['overseer-moves', 'Send each monster to a lit tile. Destroy two villages, or every hero, to win.'],
  arrive: ['overseer-moves', 'There is more than one place for this monster, so you pick.'],
  attack: ['hero-attacks', 'An attack is a die plus your Attack, minus the monster’s Defense. Wounds stay.'],
  seal: ['sealing', 'A seal heals everyone by 5, but brings stronger monsters. A shard makes it likelier and safer.'],
  loot: ['looting', 'A shard helps to seal a portal, and comes with a power-up for the rest of the game.'],
  rest: ['temples', 'A Temple heals 3 for an action, until three monsters overrun it.'],
  inspire: ['inspire', 'The Bard can give another hero on the same tile +2 Attack. It costs no action.'],
  defend: ['overseer-moves', 'Several heroes share this tile, so you pick who is attacked.'],
  tie: ['ties', 'The app settled a tie for you. For another answer, find Change in the round’s report.'],
  luck: ['luck', 'Luck can reroll one die a round, anyone’s. Tap Reroll beside the roll.'],
};

/** The first tip not yet seen that bears on the choice at hand. */
export default function Tips({ step, moves, lines }: Props): JSX.Element | null {
  const revisable = lines.flatMap(({ amendment }) =>
    amendment ? [amendment.move.type === 'reroll' ? 'luck' : 'tie'] : [],
  );
  const topics = [...(step.step === 'attack' ? [] : [step.step]), ...moves.map(({ type }) => type), ...revisable];
  const topic = topics.find((each) => each in TIPS && !tipsSeen.peek().includes(`hexfall/${each}`));
  const tip = topic && TIPS[topic];
  return tip ? (
    <Coach topic={topic} rule={tip[0]}>
      {tip[1]}
    </Coach>
  ) : null;
}
