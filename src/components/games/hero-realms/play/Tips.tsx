import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { tipsSeen } from '../../../../platform/preferences.ts';
import type { RuleId } from '../../../../rules/hero-realms/engine/events.ts';
import { type Move, topStep } from '../../../../rules/hero-realms/engine/state.ts';
import { Coach } from '../../../shell/Coach.tsx';
import type { Desk } from './desk.ts';

interface Tip {
  readonly rule: RuleId;
  readonly text: string;
  /** It is about cards in the middle of the screen, where the other tips lie, so it lies over the rivals. */
  readonly isAboutMiddle?: boolean;
  isDue(move: Move, desk: Desk): boolean;
}

/** One for each kind of decision, the most pressing first. A tip's rule is also its topic. */
const TIPS: readonly Tip[] = [
  {
    rule: 'forced-discard',
    text: 'An opponent’s card makes you discard. Give up your weakest card.',
    isDue: ({ type }, { view }) => type === 'discard' && !topStep(view),
  },
  {
    rule: 'drawing',
    text: 'Discard the card that you need least. It comes back when you reshuffle.',
    isDue: ({ type }) => type === 'discard',
  },
  {
    rule: 'cull',
    text: 'Sacrificing a Gold or a Dagger is good: a thinner deck draws your best cards more often.',
    isAboutMiddle: true,
    isDue: ({ type }) => type === 'cull',
  },
  {
    rule: 'loot',
    text: 'Drawing and then discarding lets you swap a weak card for a better one.',
    isDue: ({ type }) => type === 'loot',
  },
  {
    rule: 'stun-effect',
    text: 'This stun costs no combat, so spend it on the toughest champion.',
    isDue: ({ type }) => type === 'stun',
  },
  {
    rule: 'prepare-effect',
    text: 'A champion that is prepared again can be expended a second time.',
    isAboutMiddle: true,
    isDue: ({ type }) => type === 'prepare',
  },
  {
    rule: 'recall',
    text: 'The card that you pick is the next one you draw.',
    isAboutMiddle: true,
    isDue: ({ type }) => type === 'recall',
  },
  {
    rule: 'emperor-bequest',
    text: 'Your best card can go on fighting in your emperor’s deck.',
    isAboutMiddle: true,
    isDue: ({ type }) => type === 'bequeath',
  },
  {
    rule: 'playing',
    text: 'Cards are free to play, and give gold to buy with and combat to attack with. Bring your rivals to 0 health.',
    isDue: ({ type }) => type === 'play',
  },
  {
    rule: 'buying',
    text: 'Tap a lit card to buy it, or hold it to read it first. What follows its faction’s mark needs another card of that faction in play.',
    isDue: ({ type }) => type === 'buy',
  },
  {
    rule: 'allies',
    text: 'You have two cards of one faction in play, so an ally ability is ready. Tap the lit card.',
    isAboutMiddle: true,
    isDue: (move) => move.type === 'use' && move.slot === 'ally',
  },
  {
    rule: 'expend',
    text: 'Tap your lit champion to expend it. You can do so every turn until it is stunned.',
    isAboutMiddle: true,
    isDue: (move) => move.type === 'use' && move.slot === 'primary',
  },
  {
    rule: 'guards',
    text: 'A champion with a filled shield is a guard. Stun it before you can reach its owner.',
    isDue: (move, { cards }) => move.type === 'attack-champion' && cards.of(move.card).isGuard,
  },
  {
    rule: 'stunning',
    text: 'Spend combat equal to a champion’s defense to stun it, or it will work against you every turn.',
    isDue: ({ type }) => type === 'attack-champion',
  },
  {
    rule: 'attacking',
    text: 'Tap a lit player to attack with all your combat, or hold them to spend only part of it.',
    isDue: ({ type }) => type === 'attack',
  },
  {
    rule: 'sacrifice-ability',
    text: 'A dashed card can be sacrificed for a last effect, and is then gone from your deck. That is best late in the game.',
    isAboutMiddle: true,
    isDue: (move) => move.type === 'use' && move.slot === 'sacrifice',
  },
  {
    rule: 'emperor-gift',
    text: 'Open your discard pile to pass a card to a teammate for 1 gold.',
    isDue: ({ type }) => type === 'give',
  },
  {
    rule: 'shared-turn',
    text: 'Your team shares this turn. Tap a teammate to let them act before you finish.',
    isDue: ({ type }) => type === 'hand-over',
  },
];

/** One tip for each position: reading it does not bring up the next. */
export function useTip(desk: Desk): Tip | undefined {
  return useMemo(
    () =>
      TIPS.find(
        ({ rule, isDue }) =>
          !tipsSeen.peek().includes(`hero-realms/${rule}`) && desk.moves.some((move) => isDue(move, desk)),
      ),
    [desk.view],
  );
}

export function TipNote({ tip: { rule, text } }: { tip: Tip }): JSX.Element {
  return (
    <Coach topic={rule} rule={rule}>
      {text}
    </Coach>
  );
}
