import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../../rules/core/lists.ts';
import { counted, percent, signed } from '../../../../rules/core/words.ts';
import { catalogueOf } from '../../../../rules/tenefyr/cards/catalogue.ts';
import { BOSS } from '../../../../rules/tenefyr/engine/expedition.ts';
import { redrawBar, situationOf } from '../../../../rules/tenefyr/engine/fight.ts';
import { oddsOf, type Prospect } from '../../../../rules/tenefyr/engine/odds.ts';
import { cardPower, penalty } from '../../../../rules/tenefyr/engine/power.ts';
import { fightOf, type Move } from '../../../../rules/tenefyr/engine/state.ts';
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

/** The enemy's panel already says these. */
const SHOWN_ELSEWHERE = ['strength', 'enemy-rules', 'going-on', 'choosing'];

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

const BARS = {
  'no-redraw': 'This game is played with no redraws.',
  'enemy-rules': 'This enemy allows no more redraws.',
  'short-deck': 'There is no card left to draw.',
};

function powerOf({ least, most }: Prospect): string {
  return least === most ? String(least) : `${least}–${most}`;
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
  const odds = useMemo(() => oddsOf(cards, view), [view]);
  const lost = penalty(held, situation.rule);
  const skill = hero.skill === null ? undefined : cards.playable(hero.skill);
  const chance = (prospect?: Prospect): string => (prospect ? `wins ${percent(prospect.win)}` : 'odds unknown');
  const bar = redrawBar(cards, view);
  const otherwise = Math.max(odds?.skill?.win ?? 0, bar ? 0 : (odds?.redraw.win ?? 0));
  // The lit button reads as advice, so it is never a likely loss that another choice improves on.
  const isUnwise = odds !== undefined && odds.keep.win < Math.min(0.5, otherwise);
  const isThrown = isUnwise && situation.isLast && odds.keep.win === 0;
  function play(type: Move['type']): void {
    const move = choice?.moves.find((each) => each.type === type);
    if (move) session.play(move);
    else if (bar) session.explain(BARS[bar], bar);
  }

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
              ? BARS[bar]
              : odds &&
                `A redraw: ${percent(odds.comparison.better)} better, ${percent(odds.comparison.worse)} worse.`}{' '}
            <Why rule={bar ?? 'odds'} />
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
        <div class={`${styles.choices} tap-guard`}>
          <Action
            note={bar ? 'not now' : chance(odds?.redraw)}
            aria-disabled={bar !== undefined}
            onClick={() => play('redraw')}
          >
            Redraw <span class="unseen">from {counted(hero.deck.length, 'card')}</span>
          </Action>
          {skill && (
            <Action note={chance(odds?.skill)} onClick={() => play('skill')}>
              <span class="unseen">Keep with </span>
              {skill.name} {odds?.skill && powerOf(odds.skill)}
            </Action>
          )}
          <Action
            primary={!isUnwise}
            note={isThrown ? 'loses the fight' : chance(odds?.keep)}
            onClick={() => play('keep')}
          >
            Keep {odds && powerOf(odds.keep)}
          </Action>
        </div>
      )}
    </>
  );
}
