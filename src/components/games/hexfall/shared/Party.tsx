import type { JSX } from 'preact';
import { at } from '../../../../rules/core/lists.ts';
import { clockwiseFrom } from '../../../../rules/core/seating.ts';
import { HEROES, type HeroId } from '../../../../rules/hexfall/engine/content.ts';
import { attackOf, defenseOf, isAlive } from '../../../../rules/hexfall/engine/figures.ts';
import type { Hero, Siege } from '../../../../rules/hexfall/engine/state.ts';
import { describeHero } from '../../../../rules/hexfall/text/names.ts';
import { Avatar } from '../../../tabletop/Avatar.tsx';
import { Art } from '../../../ui/Art.tsx';
import { memo } from '../../../ui/memo.tsx';
import { Portrait } from '../../../ui/Portrait.tsx';
import { Relief } from '../../../ui/Relief.tsx';
import styles from './Party.module.css';
import { part } from './part.ts';

const Carried = part('Carried');

/** At this share of their Health or less, a hero's number is red. */
const LOW_HEALTH = 1 / 3;

export function HeroMark({ hero }: { hero: HeroId }): JSX.Element {
  return (
    <span class={styles.mark} style={{ background: HEROES[hero].colour }}>
      <Art set="hexfall" name={HEROES[hero].icon} />
    </span>
  );
}

interface Props {
  siege: Siege;
  /** Each hero's person, or empty. */
  people: readonly string[];
  /** The seat that leads. */
  owner?: number;
  active?: HeroId | number;
  next?: HeroId;
  onTap(hero: Hero): void;
}

/** A button for each hero, with their Health and all that they carry. */
export function Party({ siege, people, owner = 0, active, next, onTap }: Props): JSX.Element {
  const { heroes } = siege.state;
  const led = clockwiseFrom(owner, heroes.length).map((seat) => [at(heroes, seat), seat] as const);
  return (
    <section class={styles.party} aria-label="Heroes" data-place="party">
      {led.map(([hero, seat]) => (
        <button
          key={hero.id}
          type="button"
          aria-label={describeHero(siege, hero) + (people[seat] ? `, played by ${people[seat]}` : '')}
          aria-pressed={hero.id === active}
          style={{ '--seat': HEROES[hero.id].colour }}
          data-done={(hero.hasPlayed && isAlive(hero)) || undefined}
          onClick={() => onTap(hero)}
        >
          <Vitals
            hero={hero}
            person={people[seat]}
            full={siege.content.heroes[hero.id].health}
            figures={`${attackOf(siege, hero)} Attack · ${defenseOf(siege, hero)} Defense`}
            look={hero.id === active ? 'active' : hero.id === next ? 'lit' : undefined}
          />
        </button>
      ))}
    </section>
  );
}

interface VitalsProps {
  hero: Hero;
  person?: string;
  full: number;
  figures: string;
  look?: 'active' | 'lit';
}

const Vitals = memo(({ hero, person, full, figures, look }: VitalsProps): JSX.Element => {
  const { colour, icon, name } = HEROES[hero.id];
  return (
    <>
      <Avatar
        colour={colour}
        figure={isAlive(hero) ? hero.health : undefined}
        tone={hero.health > LOW_HEALTH * full ? 'good' : 'bad'}
        look={isAlive(hero) ? look : 'out'}
        place={`seat ${hero.id}`}
      >
        <span class="portrait">
          {isAlive(hero) ? <Relief set="hexfall" name={icon} /> : <Relief name="broken-skull" />}
        </span>
      </Avatar>
      <b class="clipped" data-plain={!person || undefined}>
        {person && <Portrait name={person} />} {person || name}
      </b>
      <small>{isAlive(hero) ? figures : 'Fallen'}</small>
      <i class={styles.vigour} style={{ '--left': hero.health / full }} />
      <span class={styles.markers}>
        {(hero.hasShard || hero.rage > 0 || hero.isInspired || hero.powerUps.length > 0) && <Carried hero={hero} />}
      </span>
    </>
  );
});
