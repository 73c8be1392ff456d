/** The dungeons as they lie on the table: each a stack of enemies, with its reward showing beneath. */
import type { JSX } from 'preact';
import { at } from '../../../../rules/core/lists.ts';
import { BOSS, dungeonName, ENEMIES, levelOf } from '../../../../rules/tenefyr/engine/expedition.ts';
import { rewardAt } from '../../../../rules/tenefyr/engine/village.ts';
import { summariseBoon } from '../../../../rules/tenefyr/text/wording.ts';
import { Glimpse, Tag } from '../../../tabletop/Card.tsx';
import { CHEST, Icon, Pips } from '../shared/parts.tsx';
import { EnemyCard } from './Cards.tsx';
import { type Desk, dropsOf } from './desk.ts';
import styles from './Village.module.css';

export function Village({ desk }: { desk: Desk }): JSX.Element {
  return (
    <section class={styles.village} aria-label="Dungeons">
      <div class={styles.sites}>
        {desk.view.sites.map((_, site) => (
          <Site key={site} desk={desk} site={site} />
        ))}
      </div>
    </section>
  );
}

function Site({ desk, site }: { desk: Desk; site: number }): JSX.Element {
  const { view, cards, faces, session } = desk;
  const { enemy, left } = at(view.sites, site);
  const reward = rewardAt(cards, view, site);
  const prize = reward && summariseBoon(reward.boon);
  const isBoss = site === BOSS;
  const name = isBoss ? 'Boss' : dungeonName(site);
  if (left === 0) {
    return (
      <button type="button" class={styles.cleared} onClick={() => session.play({ type: 'enter', site })}>
        <Icon name={CHEST} /> {name} cleared
      </button>
    );
  }
  return (
    <div class={`${styles.site} ${isBoss ? styles.boss : ''}`}>
      <div class={styles.stack} style={{ '--left': left }}>
        {enemy === null ? (
          <Glimpse face={faces.back(levelOf(site))} />
        ) : (
          <EnemyCard
            desk={desk}
            card={enemy}
            part={isBoss ? view.boss : `Dungeon ${name}`}
            after={`${left} left.${prize ? ` Reward: ${prize}` : ''}`}
            place={`site ${site}`}
            drops={dropsOf(desk, (move) => !isBoss && move.type === 'enter' && move.site === site && 'party')}
            onTap={() => desk.inspect({ site })}
          >
            <Tag corner="top" tone={isBoss ? 'bad' : 'dark'}>
              {name}
            </Tag>
            <span class={styles.left}>
              <Pips beaten={ENEMIES - left} />
            </span>
          </EnemyCard>
        )}
      </div>
      <span class={styles.beneath} aria-hidden="true">
        {isBoss ? view.boss : prize}
      </span>
    </div>
  );
}
