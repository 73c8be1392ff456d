import type { JSX } from 'preact';
import { at, range } from '../../../../rules/core/lists.ts';
import { catalogueOf } from '../../../../rules/tenefyr/cards/catalogue.ts';
import { BOSS, DUNGEONS, dungeonName, ENEMIES } from '../../../../rules/tenefyr/engine/expedition.ts';
import { strengthAgainst } from '../../../../rules/tenefyr/engine/power.ts';
import { rewardAt } from '../../../../rules/tenefyr/engine/village.ts';
import { summariseBoon } from '../../../../rules/tenefyr/text/wording.ts';
import { CHEST, Icon, Pips, SKULL } from '../shared/parts.tsx';
import type { PlaySession } from '../shared/sessions.ts';
import { useInspect } from './inspect.ts';
import styles from './Village.module.css';

export function Village({ session }: { session: PlaySession }): JSX.Element {
  return (
    <section class={styles.village} aria-label="Dungeons">
      {range(DUNGEONS).map((site) => (
        <Dungeon key={site} session={session} site={site} />
      ))}
    </section>
  );
}

function Dungeon({ session, site }: { session: PlaySession; site: number }): JSX.Element {
  const inspect = useInspect();
  const { view, content } = session;
  const cards = catalogueOf(content);
  const { enemy, left } = at(view.sites, site);
  const reward = rewardAt(cards, view, site);
  const name = dungeonName(site);
  if (enemy === null || !reward) {
    return (
      <button type="button" class={styles.cleared} onClick={() => session.play({ type: 'enter', site })}>
        {name} cleared
      </button>
    );
  }
  const top = cards.enemy(enemy);
  const strength = strengthAgainst(top, view.heroes.length);
  const prize = summariseBoon(reward.boon);
  return (
    <button
      type="button"
      class={styles.dungeon}
      aria-label={`Dungeon ${name}: ${top.name}, strength ${strength}${top.rule ? ', with a rule' : ''}. ${left} left. Reward: ${prize}`}
      onClick={() => inspect({ site })}
    >
      <span class={styles.enemy}>
        <Icon name={top.icon} />
        <span class="figure">
          {strength}
          {top.rule && <sup>*</sup>}
        </span>
      </span>
      <span class={styles.facts}>
        <span class="row">
          <b class={styles.name}>{name}</b>
          <Pips beaten={ENEMIES - left} />
        </span>
        <b class="clipped">{top.name}</b>
        <span class="clipped warning">
          <Icon name={CHEST} /> {prize}
        </span>
      </span>
    </button>
  );
}

export function BossButton({ session }: { session: PlaySession }): JSX.Element {
  const inspect = useInspect();
  return (
    <button type="button" class={`button danger ${styles.boss}`} onClick={() => inspect({ site: BOSS })}>
      <Icon name={SKULL} /> {session.view.boss}
    </button>
  );
}
