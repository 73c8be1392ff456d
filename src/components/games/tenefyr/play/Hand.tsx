/** Under the party: a hero's piles, hand and skill, or what a won fight has led to. */
import type { JSX } from 'preact';
import { at } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { levelOf } from '../../../../rules/tenefyr/engine/expedition.ts';
import { cardPower } from '../../../../rules/tenefyr/engine/power.ts';
import type { Fight } from '../../../../rules/tenefyr/engine/state.ts';
import { Card, Tag } from '../../../tabletop/Card.tsx';
import { Pile } from '../../../tabletop/Pile.tsx';
import { keyed, Spread } from '../../../tabletop/Spread.tsx';
import { HeldCard } from './Cards.tsx';
import { type Desk, dropsOf } from './desk.ts';
import styles from './Play.module.css';
import { holdingIn, unseenStrengths } from './reading.ts';

interface Props {
  desk: Desk;
  fight: Fight;
}

/** Any card carries the whole hand: on to the enemy to keep it, or on to the discards to redraw. */
export function Hand({ desk, fight }: Props): JSX.Element {
  const { cards, faces, view } = desk;
  const seat = fight.turns.at(-1)?.seat ?? view.first;
  const { name, deck, discard, skill } = at(view.heroes, seat);
  const holding = holdingIn(cards, view);
  const top = discard.at(-1);
  const drops = dropsOf(desk, ({ type }) => (type === 'keep' ? 'arena' : type === 'redraw' && 'discard'));
  const open = (): void => desk.inspect({ seat });
  return (
    <>
      <div class={styles.piles}>
        <Pile name="Deck" count={deck.length} face={faces.back()} place="deck" onTap={open} />
        <Pile
          name="Discards"
          count={discard.length}
          face={top === undefined ? top : faces.held(top)}
          place="discard"
          onTap={open}
        />
      </div>
      <Spread key={seat} label={`${name}’s hand`} place="hand" isFan class={styles.fan}>
        {holding &&
          keyed(holding.turn.cards).map(([key, card], index) => (
            <HeldCard
              key={key}
              desk={desk}
              card={card}
              adds={cardPower(cards.playable(card), holding.held, holding.situation)}
              place={`hand ${index}`}
              drops={drops}
            />
          ))}
      </Spread>
      <div class={styles.aside}>
        {skill !== null && (
          <>
            <HeldCard
              desk={desk}
              card={skill}
              part="Skill"
              place="skill"
              drops={dropsOf(desk, ({ type }) => type === 'skill' && 'arena')}
            />
            <small aria-hidden="true">Skill</small>
          </>
        )}
      </div>
    </>
  );
}

/** The loot just taken, the enemies still to beat, and the reward beneath them. */
export function Spoils({ desk, fight: { enemy, site, turns } }: Props): JSX.Element {
  const { view, faces } = desk;
  const { left, reward } = at(view.sites, site);
  const strengths = unseenStrengths(desk, site);
  return (
    <Spread label="The spoils" class={styles.spoils}>
      <HeldCard key="loot" desk={desk} card={enemy} part={`${at(view.heroes, at(turns, -1).seat).name}’s loot`}>
        <Tag tone="good">Won</Tag>
      </HeldCard>
      {left > 0 && (
        <Card
          key="next"
          face={faces.back(levelOf(site))}
          label={`The next enemy: strength ${strengths}`}
          place="next"
          asks
          onTap={() => desk.inspect({ site })}
        >
          <Tag>Next: {strengths}</Tag>
        </Card>
      )}
      {reward !== null && (
        <HeldCard
          key="reward"
          desk={desk}
          card={reward}
          part={left > 0 ? `Reward, after ${counted(left, 'more win')}` : 'Reward'}
          look={left > 0 ? undefined : 'lit'}
          place="reward"
          drops={dropsOf(desk, (move) => move.type === 'reward' && `hero ${move.seat}`)}
        >
          {left > 0 && <Tag>In {counted(left, 'win')}</Tag>}
        </HeldCard>
      )}
    </Spread>
  );
}
