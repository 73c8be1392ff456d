import type { JSX } from 'preact';
import { repeat } from '../../../../rules/core/lists.ts';
import { HEROES, type HeroId, MARKER_ICONS, POWER_UPS } from '../../../../rules/hexfall/engine/content.ts';
import { isAlive } from '../../../../rules/hexfall/engine/figures.ts';
import type { Hero, Siege } from '../../../../rules/hexfall/engine/state.ts';
import { describeHero, heroName } from '../../../../rules/hexfall/text/names.ts';
import { Art } from '../../../ui/Art.tsx';
import { memo } from '../../../ui/memo.tsx';
import { Portrait } from '../../../ui/Portrait.tsx';
import styles from './Screen.module.css';

function markersOf(hero: Hero): string[] {
  return [
    ...(hero.hasShard ? [MARKER_ICONS.shard] : []),
    ...repeat(MARKER_ICONS.rage, hero.rage),
    ...(hero.isInspired ? [HEROES.bard.icon] : []),
    ...hero.powerUps.map((powerUp) => POWER_UPS[powerUp].icon),
  ];
}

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
  active?: HeroId | number;
  onTap(hero: Hero): void;
}

/** A button for each hero, with their Health and all that they carry. */
export function Party({ siege, people, active, onTap }: Props): JSX.Element {
  return (
    <section class={styles.party} aria-label="Heroes">
      {siege.state.heroes.map((hero, seat) => (
        <button
          key={hero.id}
          type="button"
          class={styles.hero}
          aria-label={describeHero(siege, hero) + (people[seat] ? `, played by ${people[seat]}` : '')}
          aria-pressed={hero.id === active}
          data-done={hero.hasPlayed || !isAlive(hero) || undefined}
          onClick={() => onTap(hero)}
        >
          <Vitals hero={hero} person={people[seat]} full={siege.content.heroes[hero.id].health} />
        </button>
      ))}
    </section>
  );
}

const Vitals = memo(({ hero, person, full }: { hero: Hero; person?: string; full: number }): JSX.Element => {
  const markers = isAlive(hero) ? markersOf(hero) : [];
  return (
    <>
      <span class={styles.vitals}>
        <HeroMark hero={hero.id} />
        <b key={hero.health} class="figure pops">
          {isAlive(hero) ? hero.health : <Art name="broken-skull" />}
        </b>
        <small>/{full}</small>
      </span>
      <span class={styles.markers}>
        {person && <Portrait name={person} />}
        {markers.length === 0 && <span class={styles.name}>{person || heroName(hero.id)}</span>}
        {markers.map((icon, index) => (
          <Art key={index} set="hexfall" name={icon} class={icon === MARKER_ICONS.shard ? styles.shard : ''} />
        ))}
        {hero.hasPlayed && isAlive(hero) && '✓'}
      </span>
      <span class={styles.health} style={{ background: HEROES[hero.id].colour, scale: `${hero.health / full} 1` }} />
    </>
  );
});
