import type { JSX } from 'preact';
import { sceneOf } from '../../../../print/tenefyr/scenes.ts';
import { at, range } from '../../../../rules/core/lists.ts';
import { signed } from '../../../../rules/core/words.ts';
import { BOSS } from '../../../../rules/tenefyr/engine/expedition.ts';
import type { Fight } from '../../../../rules/tenefyr/engine/state.ts';
import { describeRule } from '../../../../rules/tenefyr/text/wording.ts';
import { Glimpse } from '../../../tabletop/Card.tsx';
import type { Part } from '../../../tabletop/Meter.tsx';
import { Arena, Contest } from '../shared/Arena.tsx';
import { HeldCard } from './Cards.tsx';
import type { Desk } from './desk.ts';
import styles from './Play.module.css';
import { forcedIn, holdingIn, worthOf } from './reading.ts';

interface Props {
  desk: Desk;
  fight: Fight;
}

/** Every hero has a part from the start, so that it is seen to grow. */
export function FightContest({
  desk: { cards, colours, view },
  fight,
  title,
}: Props & { title?: string }): JSX.Element {
  const holding = holdingIn(cards, view);
  const parts = range(view.heroes.length).map((place): Part => {
    const turn = fight.turns[place];
    if (!turn) return { amount: 0, colour: 'transparent' };
    const colour = at(colours, turn.seat);
    if (turn !== holding?.turn) return { amount: turn.power, colour };
    return { amount: worthOf(holding.held, holding.situation).power, colour, isPending: true };
  });
  return <Contest title={title ?? cards.enemy(fight.enemy).name} parts={parts} strength={fight.strength} />;
}

/** The enemy, between what it made the party discard and the loot that it turns into. */
export function Enemy({ desk, fight }: Props): JSX.Element {
  const { cards, faces, view } = desk;
  const { enemy, site, result } = fight;
  const { name, rule } = cards.enemy(enemy);
  const forced = result === 'open' ? forcedIn(desk) : [];
  const holding = holdingIn(cards, view);
  const blow = holding ? worthOf(holding.held, holding.situation).power : 0;
  const beside = (
    <>
      <button
        type="button"
        class={styles.look}
        aria-label={`Look at ${name}`}
        onClick={() => desk.inspect({ card: enemy })}
      />
      {blow > 0 && forced.length === 0 && (
        <b class={`${styles.blow} figure`} aria-hidden="true">
          {signed(-blow)} <small>if kept</small>
        </b>
      )}
      {forced.length > 0 && (
        <button
          type="button"
          class={styles.forced}
          style={{ '--count': forced.length }}
          onClick={() => desk.inspect({ forced })}
        >
          {forced.map(({ card }, index) => (
            <Glimpse key={index} face={faces.held(card)} place="forced" />
          ))}
          <small>{forced.length} discarded</small>
        </button>
      )}
      {site !== BOSS && view.sites[site]?.enemy === enemy && (
        <div class={styles.loot}>
          <HeldCard desk={desk} card={enemy} part="Loot" place="loot" />
          <small aria-hidden="true">its loot</small>
        </div>
      )}
    </>
  );
  return (
    <Arena label="The enemy" site={site} scene={sceneOf(cards.card(enemy))} isBeaten={result === 'won'} beside={beside}>
      <FightContest desk={desk} fight={fight} />
      {rule && result === 'open' && (
        <p class="warning">
          <b>{describeRule(rule)}</b>
        </p>
      )}
    </Arena>
  );
}
