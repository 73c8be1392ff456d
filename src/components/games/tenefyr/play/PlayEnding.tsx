import type { JSX } from 'preact';
import { sceneOf } from '../../../../print/tenefyr/scenes.ts';
import { at } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { defeated } from '../../../../rules/tenefyr/engine/events.ts';
import { BOSS, levelOf } from '../../../../rules/tenefyr/engine/expedition.ts';
import { fightOf } from '../../../../rules/tenefyr/engine/state.ts';
import { playRematchOf } from '../../../../rules/tenefyr/rematch.ts';
import { defeatInWords } from '../../../../rules/tenefyr/text/describe.ts';
import { Ending } from '../../../shell/review/Ending.tsx';
import { Why } from '../../../shell/Why.tsx';
import { Tag } from '../../../tabletop/Card.tsx';
import { Arena } from '../shared/Arena.tsx';
import { EnemyCard } from './Cards.tsx';
import type { Desk } from './desk.ts';
import { FightContest } from './Enemy.tsx';
import styles from './PlayEnding.module.css';

/** The last enemy as the fight left it, and how far the party got through the boss's stages. */
export default function PlayEnding({ desk }: { desk: Desk }): JSX.Element {
  const { session, cards, view } = desk;
  const { step, boss, heroes, trips, removed, sites, unseen } = view;
  const fight = fightOf(view);
  const { enemy, site, total, strength, turns } = fight;
  const { name } = cards.enemy(enemy);
  const broken = removed.filter((card) => cards.card(card).kind === 'stage');
  const stages = [...broken, at(sites, BOSS).enemy ?? [], at(unseen, levelOf(BOSS) - 1)].flat();
  return (
    <div class={styles.finale}>
      <div class={styles.lastFight}>
        <Arena label="The last fight" site={site} scene={sceneOf(cards.card(enemy))} isBeaten={step === 'won'}>
          <FightContest desk={desk} fight={fight} />
        </Arena>
      </div>
      <div class={styles.verdict}>
        <Ending
          session={session}
          headline={`The ${boss} ${step === 'won' ? 'falls' : 'prevails'}`}
          rematch={(lineup) => playRematchOf(session.content, session.options, lineup)}
          chart={{
            title: 'Power in each deck, trip by trip',
            lines: heroes.map((hero, seat) => ({ name: hero.name, colour: at(desk.colours, seat) })),
            every: 'round',
          }}
        >
          <section class={styles.stages} aria-label="The boss’s stages">
            {stages.map((card, index) => {
              const fate = index < broken.length ? 'Broken' : card === enemy ? 'Held' : undefined;
              return (
                <EnemyCard
                  key={index}
                  desk={desk}
                  card={card}
                  part={fate}
                  isLeaning={fate === 'Broken'}
                  look={fate ? undefined : 'dim'}
                >
                  {fate && (
                    <Tag corner="top" tone={fate === 'Broken' ? 'good' : 'bad'}>
                      {fate}
                    </Tag>
                  )}
                </EnemyCard>
              );
            })}
          </section>
          {step === 'won' ? (
            <p class="small">
              After {counted(trips, 'trip')}, {at(heroes, at(turns, -1).seat).name} broke {name}, the last stage, with{' '}
              {total} against {strength}. <Why rule="goal" />
            </p>
          ) : (
            <p class="small">
              {name} held: {turns.map(({ power }) => power).join(' + ')} = {total} against {strength}.{' '}
              {defeatInWords(site)} <Why rule={defeated(site).rule} />
            </p>
          )}
        </Ending>
      </div>
    </div>
  );
}
