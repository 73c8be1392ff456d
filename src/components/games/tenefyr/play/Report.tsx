/** A trip's end that the players did not choose, which they should see before the next thing is asked. */
import type { JSX } from 'preact';
import type { Scene } from '../../../../print/core/scene.ts';
import { sceneOf } from '../../../../print/tenefyr/scenes.ts';
import type { CardId } from '../../../../rules/core/contract.ts';
import { isFact } from '../../../../rules/core/events.ts';
import { at } from '../../../../rules/core/lists.ts';
import type { Event } from '../../../../rules/tenefyr/engine/events.ts';
import { BOSS } from '../../../../rules/tenefyr/engine/expedition.ts';
import { Why } from '../../../shell/Why.tsx';
import { Spread } from '../../../tabletop/Spread.tsx';
import { Arena } from '../shared/Arena.tsx';
import { CHEST } from '../shared/parts.tsx';
import { HeldCard } from './Cards.tsx';
import type { Desk } from './desk.ts';
import { FightContest } from './Enemy.tsx';
import styles from './Play.module.css';

const TOLD: readonly Event['type'][] = [
  'fell-short',
  'looted',
  'took-treasure',
  'thinned',
  'delayed',
  'returned',
  'summoned',
];

export interface News {
  readonly title: string;
  readonly site: number;
  readonly scene: Scene;
  /** The loot and the reward. */
  readonly won: readonly CardId[];
  readonly events: readonly Event[];
}

export function newsOf({ session: { latest, view }, cards }: Desk): News | undefined {
  const facts = latest.filter(isFact);
  const events = facts.filter(({ type }) => TOLD.includes(type));
  const won = facts.flatMap((event) =>
    event.type === 'moved' && (event.from.zone === 'reward' || event.rule === 'loot') ? event.card : [],
  );
  const last = events.at(-1);
  const site = last?.type === 'summoned' ? BOSS : (view.fight?.site ?? BOSS);
  const news = (title: string, card: CardId | null | undefined, icon?: string): News | undefined => {
    const scene = card ? sceneOf(cards.card(card)) : undefined;
    return scene && { title, site, scene: { ...scene, icon: icon ?? scene.icon }, won, events };
  };
  if (last?.type === 'summoned')
    return news(
      last.isOnSkull ? `The ${view.boss} is upon you` : `Only the ${view.boss} is left`,
      at(view.sites, BOSS).enemy,
    );
  if (last?.type !== 'returned' || last.exit === 'retreat') return undefined;
  return last.exit === 'beaten' ? news('Driven out', view.fight?.enemy) : news('Dungeon cleared', won.at(-1), CHEST);
}

export function Report({ desk, news: { title, site, scene, won, events } }: { desk: Desk; news: News }): JSX.Element {
  const { fight } = desk.view;
  return (
    <>
      <Arena label={title} site={site} scene={scene}>
        {fight?.result === 'lost' && fight.site !== BOSS ? (
          <FightContest desk={desk} fight={fight} title={title} />
        ) : (
          <h2>{title}</h2>
        )}
      </Arena>
      <div class={styles.report}>
        {won.length > 0 && (
          <Spread label="What was won">
            {won.map((card, index) => (
              <HeldCard key={index} desk={desk} card={card} />
            ))}
          </Spread>
        )}
        <section aria-label="What happened">
          <p>
            {desk.session
              .linesOf(events)
              .map(({ text }) => text)
              .join(' ')}{' '}
            <Why rule={at(events, -1).rule} />
          </p>
        </section>
      </div>
    </>
  );
}
