import type { JSX } from 'preact';
import { BOSS, type RuleId } from '../../../../rules/tenefyr/engine/expedition.ts';
import type { Tenefyr } from '../../../../rules/tenefyr/engine/state.ts';
import { Coach } from '../../../shell/Coach.tsx';

const TIPS = {
  village: [
    'choosing',
    'Tap a dungeon to look, then enter. The number is its top enemy’s strength, and * marks a rule. Level 1 is the place to start: each enemy you beat becomes a better card.',
  ],
  hand: [
    'redraw',
    'Each hero adds one hand to the total. Redraw a poor one if you dare: nobody reshuffles until the party leaves. The number by a hero is the cards left.',
  ],
  skill: [
    'skills',
    'The middle button keeps the hand and adds the hero’s skill. It works once a trip, and a star shows that it is ready.',
  ],
  onward: [
    'going-on',
    'Push your luck? Going on wins more loot for the same step of the track, but with thinner decks, and losing costs a second step.',
  ],
  reward: ['rewards', 'Clearing a dungeon earns its reward. Tap a hero above to see their cards before you choose.'],
  boss: ['boss-fight', 'Four stages and no reshuffle: each deck and skill has to last. One lost stage loses the game.'],
} satisfies Record<string, [RuleId, string]>;

function topicOf({ step, site, fight }: Tenefyr): keyof typeof TIPS {
  if (step === 'village' || step === 'onward' || step === 'reward') return step;
  if (site === BOSS) return 'boss';
  return fight?.turns.length === 1 ? 'hand' : 'skill';
}

export function Tip({ view }: { view: Tenefyr }): JSX.Element {
  const topic = topicOf(view);
  const [rule, text] = TIPS[topic];
  return (
    <Coach topic={topic} rule={rule}>
      {text}
    </Coach>
  );
}
