import type { JSX } from 'preact';
import type { Odds } from '../../../../bots/tenefyr/odds.ts';
import { at } from '../../../../rules/core/lists.ts';
import { counted, percent, signed } from '../../../../rules/core/words.ts';
import { catalogueOf } from '../../../../rules/tenefyr/cards/catalogue.ts';
import { BOSS, type RuleId } from '../../../../rules/tenefyr/engine/expedition.ts';
import { situationOf } from '../../../../rules/tenefyr/engine/fight.ts';
import { redrawObstacle } from '../../../../rules/tenefyr/engine/obstacles.ts';
import type { Option } from '../../../../rules/tenefyr/engine/odds.ts';
import { cardPower, penalty } from '../../../../rules/tenefyr/engine/power.ts';
import { fightOf } from '../../../../rules/tenefyr/engine/state.ts';
import { describeRule, summariseAbility } from '../../../../rules/tenefyr/text/wording.ts';
import { BotTurn } from '../../../shell/BotTurn.tsx';
import { HintButton } from '../../../shell/HintButton.tsx';
import { Events, Why } from '../../../shell/Why.tsx';
import { Action, Icon, Needs } from '../shared/parts.tsx';
import type { PlaySession } from '../shared/sessions.ts';
import { Decks } from './Decks.tsx';
import { HandCard } from './HandCard.tsx';
import { useInspect } from './inspect.ts';
import styles from './Play.module.css';
import { useOdds } from './useOdds.ts';

/** The enemy's panel already says these. */
const SHOWN_ELSEWHERE: readonly string[] = ['strength', 'enemy-rules', 'going-on', 'choosing'] satisfies RuleId[];

export function Enemy({ session }: { session: PlaySession }): JSX.Element {
  const inspect = useInspect();
  const cards = catalogueOf(session.content);
  const { enemy: id, site, strength, turns } = fightOf(session.view);
  const { name, icon, rule } = cards.enemy(id);
  const loot = site === BOSS ? undefined : cards.playable(id);
  const news = session.latest.filter((event) => !SHOWN_ELSEWHERE.includes(event.rule));
  return (
    <section class={`panel ${styles.fight}`} aria-label="The enemy">
      <div class={styles.duel}>
        <button key={id} type="button" class={`${styles.enemy} pops`} onClick={() => inspect({ card: id })}>
          <Icon name={icon} class={site === BOSS ? 'error' : undefined} />
          <b>{name}</b>
        </button>
        <Needs hands={turns.slice(0, -1).map(({ power }) => power)} strength={strength} />
      </div>
      <div class="small">
        {rule && (
          <p class="warning">
            <b>{describeRule(rule)}</b>
          </p>
        )}
        {loot && (
          <p class="muted">
            Loot: {loot.name} {loot.power}
            {loot.ability && ` (${summariseAbility(loot.ability)})`}
          </p>
        )}
      </div>
      <div class={styles.news}>
        <Events events={news} />
      </div>
    </section>
  );
}

/** Stands in for a figure that is awaited, and takes as much room. */
const AWAITED = '––';

function powerOf(odds: Odds | null | undefined, option: Option): string {
  const prospect = odds?.hand?.[option];
  if (!prospect) return odds === undefined ? AWAITED : '';
  return prospect.least === prospect.most ? String(prospect.least) : `${prospect.least}–${prospect.most}`;
}

function shareOf(chance: number | undefined): string {
  return chance === undefined ? `${AWAITED}%` : percent(chance);
}

export function Hand({ session }: { session: PlaySession }): JSX.Element {
  const inspect = useInspect();
  const { view, content, choice } = session;
  const cards = catalogueOf(content);
  const { turns, rally } = fightOf(view);
  const turn = at(turns, -1);
  const hero = at(view.heroes, turn.seat);
  const situation = situationOf(cards, view, turns.length - 1, turn.redraws);
  const held = turn.cards.map(cards.playable);
  const odds = useOdds(session);
  const lost = penalty(held, situation.rule);
  const skill = hero.skill === null ? undefined : cards.playable(hero.skill);
  const bar = redrawObstacle(cards, view);
  const { keep = 0, ...others } = odds?.wins ?? {};
  const chanceOf = (option: Option): string => `wins ${shareOf(odds?.wins[option])}`;
  // The lit button reads as advice, so it waits for the odds, and is never a likely loss that another choice improves on.
  const isUnwise = !odds || keep < Math.min(0.5, Math.max(...Object.values(others)));
  const isThrown = isUnwise && odds?.wins.keep === 0;

  return (
    <>
      <Decks session={session} acting={turn.seat} />
      <div class="row">
        <p class="grow small">
          <b>{hero.name}’s hand</b> {situation.isLast && <b class="warning">(last to play)</b>}
          {rally > 0 && ` ${signed(rally)} from allies`}
          {lost > 0 && ` ${signed(-lost)} from the enemy`}
          <span class={`muted ${styles.line}`}>
            {bar
              ? bar.text
              : odds?.hand !== null &&
                `One redraw: ${shareOf(odds?.hand?.comparison.better)} better, ${shareOf(odds?.hand?.comparison.worse)} worse.`}{' '}
            <Why rule={bar?.rule ?? 'odds'} />
          </span>
        </p>
        <HintButton class="quiet" />
      </div>
      <section class={styles.hand} aria-label="The hand">
        {held.map((card, index) => (
          <HandCard
            key={`${view.first}/${turns.length}/${turn.redraws}/${index}`}
            card={card}
            adds={cardPower(card, held, situation)}
            onClick={() => inspect({ card: card.id })}
          />
        ))}
        {held.length === 0 && <p class="muted">No cards are left.</p>}
      </section>
      {session.botTurn ? (
        <BotTurn />
      ) : (
        <div class={styles.choices}>
          <Action
            note={bar ? 'not now' : chanceOf('redraw')}
            aria-disabled={!choice?.moves.some(({ type }) => type === 'redraw')}
            onClick={() => session.play({ type: 'redraw' })}
          >
            Redraw <span class="unseen">from {counted(hero.deck.length, 'card')}</span>
          </Action>
          {skill && (
            <Action note={chanceOf('skill')} onClick={() => session.play({ type: 'skill' })}>
              <span class="unseen">Keep with </span>
              {skill.name} {powerOf(odds, 'skill')}
            </Action>
          )}
          <Action
            primary={!isUnwise}
            note={isThrown ? 'loses the fight' : chanceOf('keep')}
            onClick={() => session.play({ type: 'keep' })}
          >
            Keep {powerOf(odds, 'keep')}
          </Action>
        </div>
      )}
    </>
  );
}
