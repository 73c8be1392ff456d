import type { JSX } from 'preact';
import type { Odds } from '../../../../bots/tenefyr/odds.ts';
import { isFact } from '../../../../rules/core/events.ts';
import { at, sumBy } from '../../../../rules/core/lists.ts';
import { counted, signed } from '../../../../rules/core/words.ts';
import { BOSS, type RuleId, verdict } from '../../../../rules/tenefyr/engine/expedition.ts';
import { redrawObstacle } from '../../../../rules/tenefyr/engine/obstacles.ts';
import { penalty } from '../../../../rules/tenefyr/engine/power.ts';
import { fightOf, type Tenefyr, turnOf } from '../../../../rules/tenefyr/engine/state.ts';
import { rewardAt } from '../../../../rules/tenefyr/engine/village.ts';
import { describeBoon } from '../../../../rules/tenefyr/text/wording.ts';
import { Coach } from '../../../shell/Coach.tsx';
import { Why } from '../../../shell/Why.tsx';
import { isSparingSkill } from './advice.ts';
import type { Desk } from './desk.ts';
import styles from './Play.module.css';
import { type Holding, holdingIn, worthOf } from './reading.ts';

const TIPS = {
  village: ['choosing', 'site 0', 'Start at level 1. Each enemy that you beat becomes a better card.'],
  hand: ['redraw', 'hand', 'Each hero adds one hand. Redraw a poor one, but decks must last the trip.'],
  skill: ['skills', 'skill', 'A skill joins a hand that you keep. It works once a trip.'],
  onward: ['going-on', 'next', 'Going on wins more loot for the same step, but with thinner decks.'],
  reward: ['rewards', 'party', 'Give the reward to a hero. Tap a portrait to see their cards first.'],
  boss: ['boss-fight', 'strength', 'Four stages and no reshuffle. One lost stage loses the game.'],
} satisfies Record<string, [rule: RuleId, place: string, text: string]>;

function topicOf({ step, site, fight }: Tenefyr): keyof typeof TIPS {
  if (step === 'village' || step === 'onward' || step === 'reward') return step;
  if (site === BOSS) return 'boss';
  return fight?.turns.length === 1 ? 'hand' : 'skill';
}

interface Props {
  desk: Desk;
  odds: Odds | null | undefined;
}

/** What to do now. A first-time tip takes its place. */
export function Prompt({ desk, odds }: Props): JSX.Element {
  const { session } = desk;
  const topic = topicOf(session.view);
  const [rule, place, tip] = TIPS[topic];
  return (
    <div class={styles.prompt}>
      {session.choice && (
        <Coach key={topic} topic={topic} rule={rule} pointsAt={place}>
          {tip}
        </Coach>
      )}
      <p class={styles.told}>{!session.otherTurn && <Task desk={desk} odds={odds} />}</p>
    </div>
  );
}

function Task({ desk, odds }: Props): JSX.Element | null {
  const { cards, session } = desk;
  const { view } = session;
  const caption = session.stage.value?.caption;
  const holding = holdingIn(cards, view);
  if (caption && session.staged.step !== view.step) return <span class="muted">{caption}</span>;
  switch (view.step) {
    case 'hand':
      return holding ? <HandTask desk={desk} odds={odds} holding={holding} /> : null;
    case 'village':
      return <b>Choose a dungeon, or the boss.</b>;
    case 'onward': {
      const left = view.heroes.flatMap(({ deck }) => deck);
      return (
        <>
          <b>
            {at(view.heroes, turnOf(view).seat).name} takes {cards.playable(fightOf(view).enemy).name}. Go on?
          </b>
          <span class="muted">
            Your decks hold {sumBy(left, (id) => cards.playable(id).power)} power in {counted(left.length, 'card')}.
          </span>
        </>
      );
    }
    case 'reward': {
      const reward = rewardAt(cards, view, fightOf(view).site);
      return (
        <span>
          <b>Who gets {reward?.name}?</b> <span class="muted">{reward && describeBoon(reward.boon)}</span>
        </span>
      );
    }
    default:
      return null;
  }
}

/** In words, as the buttons have the figures that decide. */
function outlookOf(shareBetter: number | undefined): string {
  if (shareBetter === undefined) return '…';
  if (shareBetter === 0) return 'No new hand would be stronger.';
  return `A new hand is ${shareBetter < 0.25 ? 'seldom' : shareBetter <= 0.5 ? 'sometimes' : 'usually'} stronger.`;
}

/** One sentence on what the hand would do, and one on what a redraw might. */
function HandTask({ desk, odds, holding: { turn, held, situation } }: Props & { holding: Holding }): JSX.Element {
  const { session, cards } = desk;
  const { heroes } = session.view;
  const { name, deck, skill } = at(heroes, turn.seat);
  const { total, strength, turns } = fightOf(session.view);
  const { power, draws } = worthOf(held, situation);
  const result = verdict(total + power, strength, turns.length, heroes.length);
  const deed =
    result === 'won'
      ? 'wins the fight'
      : result === 'lost' && !draws
        ? `is ${strength - total - power} short`
        : `deals ${power}${draws ? ' and draws' : ''}`;
  const lost = penalty(held, situation.rule);
  const changes = [
    situation.rally > 0 && `${signed(situation.rally)} from allies`,
    lost > 0 && `${signed(-lost)} from the enemy`,
  ].filter(Boolean);
  const mayRedraw = result !== 'won' && !redrawObstacle(cards, session.view);
  const spared = odds && skill !== null && isSparingSkill(odds.wins) && cards.playable(skill).name;
  const hasBrokenStage = session.latest.some((event) => isFact(event) && event.type === 'stage-broken');
  const left = deck.map((id) => cards.playable(id).power).sort((low, high) => high - low);
  return (
    <>
      <span>
        {hasBrokenStage && 'A stage is broken. '}
        <b>
          {name}’s hand {deed}.
        </b>
        {changes.length > 0 && <small class="muted"> That counts {changes.join(' and ')}.</small>}
      </span>
      {spared && <strong class={styles.reason}>{spared} works once a trip. Spend it now?</strong>}
      {mayRedraw && !spared && (
        <small class="muted">
          {odds === null || odds?.hand === null ? (
            `Left to draw: ${left.join(', ')}`
          ) : (
            <>
              {outlookOf(odds?.hand?.comparison?.better)} <Why rule="odds" />
            </>
          )}
        </small>
      )}
    </>
  );
}
