/** What a fight came to, and the choices that follow it. */
import type { ComponentChildren, JSX } from 'preact';
import { at, sumBy } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { catalogueOf } from '../../../../rules/tenefyr/cards/catalogue.ts';
import { levelOf } from '../../../../rules/tenefyr/engine/expedition.ts';
import { strengthAgainst } from '../../../../rules/tenefyr/engine/power.ts';
import { fightOf } from '../../../../rules/tenefyr/engine/state.ts';
import { rewardAt } from '../../../../rules/tenefyr/engine/village.ts';
import { describeAbility, describeBoon } from '../../../../rules/tenefyr/text/wording.ts';
import { HintButton } from '../../../shell/HintButton.tsx';
import { Events } from '../../../shell/Why.tsx';
import { Action, Icon, Onward } from '../shared/parts.tsx';
import type { PlaySession } from '../shared/sessions.ts';
import { HandCard } from './HandCard.tsx';
import { useInspect } from './inspect.ts';
import styles from './Play.module.css';

interface Props {
  session: PlaySession;
}

export function Report({
  session,
  title,
  children,
}: Props & { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class={`panel ${styles.fight}`} aria-label="What happened">
      <div class={styles.duel}>
        {children}
        <h2 class={styles.verdict}>{title}</h2>
      </div>
      <div class={styles.news}>
        <Events events={session.latest} />
      </div>
    </section>
  );
}

export function Victory({ session }: Props): JSX.Element {
  const inspect = useInspect();
  const { enemy, turns } = fightOf(session.view);
  const loot = catalogueOf(session.content).playable(enemy);
  return (
    <Report session={session} title={`${at(session.view.heroes, at(turns, -1).seat).name} takes the loot`}>
      <div class={styles.prize}>
        <HandCard card={loot} onClick={() => inspect({ card: enemy })} />
      </div>
    </Report>
  );
}

export function OnwardChoice({ session }: Props): JSX.Element {
  const { view, content } = session;
  const cards = catalogueOf(content);
  const { site } = fightOf(view);
  const { heroes, unseen, sites, steps, suddenDeath } = view;
  const strengths = at(unseen, levelOf(site) - 1).map((id) => strengthAgainst(cards.enemy(id), heroes.length));
  const left = heroes.flatMap(({ deck }) => deck);
  return (
    <>
      <div class="row">
        <p class="grow small">
          <b>
            {counted(at(sites, site).left, 'more win')} for {rewardAt(cards, view, site)?.name}.
          </b>{' '}
          The next enemy needs {Math.min(...strengths)} to {Math.max(...strengths)}. Your decks hold{' '}
          {sumBy(left, (id) => cards.playable(id).power)} power in {counted(left.length, 'card')}.
        </p>
        <HintButton class="quiet" />
      </div>
      <div class="row">
        <Onward
          steps={steps}
          suddenDeath={suddenDeath}
          onRetreat={() => session.play({ type: 'retreat' })}
          onGoOn={() => session.play({ type: 'go-on' })}
        />
      </div>
    </>
  );
}

export function RewardChoice({ session }: Props): JSX.Element {
  const { view, content, choice } = session;
  const cards = catalogueOf(content);
  const reward = rewardAt(cards, view, fightOf(view).site);
  return (
    <>
      <div class="row">
        {reward && <Icon name={reward.icon} class={`warning ${styles.portrait}`} />}
        <p class="grow small">
          <b>Who gets {reward?.name}?</b> {reward && describeBoon(reward.boon)}{' '}
          {reward?.ability && describeAbility(reward.ability)}
        </p>
        <HintButton class="quiet" />
      </div>
      <fieldset class={styles.choices} aria-label="Who gets the reward">
        {choice?.moves.map((move) => {
          if (move.type !== 'reward') return null;
          const { name, deck, discard } = at(view.heroes, move.seat);
          return (
            <Action
              key={move.seat}
              note={counted(deck.length + discard.length, 'card')}
              onClick={() => session.play(move)}
            >
              {name}
            </Action>
          );
        })}
      </fieldset>
    </>
  );
}
