import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { at, maxBy, tally } from '../../../../rules/core/lists.ts';
import { pathBetween, type TileId } from '../../../../rules/hexfall/board/board.ts';
import { MONSTERS } from '../../../../rules/hexfall/engine/content.ts';
import { heroOf, turnOf } from '../../../../rules/hexfall/engine/figures.ts';
import type { Hero, Move, Siege } from '../../../../rules/hexfall/engine/state.ts';
import { type Threats, threatsOf } from '../../../../rules/hexfall/engine/threats.ts';
import { heroName, tileName } from '../../../../rules/hexfall/text/names.ts';
import { describeThreats } from '../../../../rules/hexfall/text/threats.ts';
import { Why } from '../../../shell/Why.tsx';
import { Art, PlacedArt } from '../../../ui/Art.tsx';
import { Arrows } from '../board/Arrows.tsx';
import { Figure } from '../board/Figures.tsx';
import { type Layout, translate } from '../board/geometry.ts';
import { stacksOn } from '../board/stacks.ts';
import type { Desk, Hand } from '../shared/hand.ts';
import styles from './Threats.module.css';

interface Forecast extends Threats {
  readonly siege: Siege;
  /** The move that is being considered. */
  readonly trip?: { readonly hero: Hero; readonly to: TileId };
}

/** The note works it out, and the marks on the board draw it. */
const forecast = signal<Forecast | undefined>(undefined);

function tripOf({ state }: Siege, move: Move | undefined): Forecast['trip'] {
  if (!move || !('tile' in move)) return undefined;
  const hero = 'hero' in move ? move.hero : turnOf(state)?.hero;
  return hero && { hero: heroOf(state, hero), to: move.tile };
}

/** Threats in a sentence. They are worked out after the paint, so that no tap waits for them. */
export function ThreatNote({ desk: { siege, aim }, hand }: { desk: Desk; hand: Hand }): JSX.Element {
  const move = (aim.value && hand.moveTo?.(aim.value)) ?? hand.considered;
  useEffect(() => {
    forecast.value = { ...threatsOf(siege, move), siege, trip: tripOf(siege, move) };
  }, [siege.state, JSON.stringify(move)]);
  useEffect(
    () => () => {
      forecast.value = undefined;
    },
    [],
  );

  const shown = forecast.value;
  const lead = shown?.trip
    ? `With ${heroName(shown.trip.hero.id)} on ${tileName(siege.board, shown.trip.to)}`
    : 'If the monsters come now';
  const [gravest, ...others] = shown ? describeThreats(shown, siege.board) : [];
  return (
    <section class={styles.note} aria-label="Threats" aria-live={move ? 'polite' : 'off'} data-aside={!hand.considered}>
      <span class="portrait">
        <Art set="hexfall" name={MONSTERS.grunt.icon} />
      </span>
      <p>
        <small>{lead}: </small>
        <b>{gravest} </b>
        {others.map((harm) => (
          <span key={harm}>{harm} </span>
        ))}
      </p>
      <Why rule="targets" />
    </section>
  );
}

/** Where each monster will spawn and go, and what it will cost. */
export function ThreatMarks({ layout, siege: now }: { layout: Layout; siege: Siege }): JSX.Element | null {
  if (forecast.value?.siege.state !== now.state) return null;
  const { siege, trip, events, tiles, villages, heroes } = forecast.value;
  const on = (tile: TileId, x = 0, y = 0): string => {
    const centre = at(layout.centres, tile);
    return translate({ x: centre.x + x, y: centre.y + y });
  };
  const arrivals = events.flatMap((event) => (event.type === 'spawned' ? event.monsters : []));
  const tileOf = ({ id, tile }: Hero): TileId => (id === trip?.hero.id ? trip.to : tile);
  const isDeadly = (tile: TileId): boolean =>
    heroes.some(({ hero, fallChance }) => fallChance > 0 && tileOf(heroOf(siege.state, hero)) === tile);
  // A scratch that is not even likely is left to the words.
  const losses = tiles.filter(({ tile, likely }) => likely > 0 || isDeadly(tile));
  function namesOn(tile: TileId): string {
    const [first, second] = heroes.filter(({ hero }) => tileOf(heroOf(siege.state, hero)) === tile);
    return first && !second ? heroName(first.hero) : 'Heroes';
  }
  // A toll keeps off the head of an arrow.
  const isEnteredFromBelow = (tile: TileId): boolean =>
    events.some((event) => {
      if (event.type !== 'advanced' || event.path.length < 2 || event.path.at(-1) !== tile) return false;
      const [from, to] = [at(layout.centres, at(event.path, -2)), at(layout.centres, tile)];
      return from.y - to.y > Math.abs(from.x - to.x);
    });
  const isEmpty = (tile: TileId): boolean => tile !== trip?.to && stacksOn(siege.state, tile).length === 0;

  return (
    <g class={styles.marks}>
      {trip && (
        <>
          <polyline
            class={styles.route}
            points={pathBetween(siege.board, trip.hero.tile, trip.to)
              .map((tile) => `${at(layout.centres, tile).x},${at(layout.centres, tile).y}`)
              .join(' ')}
          />
          <g class={styles.ghost} transform={`${on(trip.to, -12)} scale(0.85)`}>
            <Figure siege={siege} piece={trip.hero} isActive />
          </g>
        </>
      )}
      {[...tally(arrivals.map(({ tile }) => tile))].map(([tile, count]) => (
        <g key={tile} transform={isEmpty(tile) ? on(tile, 0, 4) : `${on(tile, -30, -22)} scale(0.7)`}>
          <g class={styles.ghost} transform="scale(0.68)">
            <Figure siege={siege} piece={maxBy(arrivals, (each) => Number(each.tile === tile))} />
          </g>
          <text class={styles.count} x={-17} y={-8}>
            +{count}
          </text>
        </g>
      ))}
      <Arrows events={events} layout={layout} isThreat />
      {losses.map(({ tile, likely }) => (
        <Toll
          key={tile}
          transform={on(tile, 0, isEnteredFromBelow(tile) ? -50 : 39)}
          text={`${namesOn(tile)} ${likely > 0 ? `−${likely}` : 'at risk'}`}
          isDeadly={isDeadly(tile)}
        />
      ))}
      {villages.map(({ tile, from, to }) => (
        <Toll
          key={`village ${tile}`}
          transform={on(tile, 0, losses.some((loss) => loss.tile === tile) ? -16 : 37)}
          text={to > 0 ? `loses ${from - to}` : 'will fall'}
          isDeadly={to === 0}
        />
      ))}
    </g>
  );
}

function Toll({ transform, text, isDeadly }: { transform: string; text: string; isDeadly: boolean }): JSX.Element {
  const width = 10 + 6 * text.length + (isDeadly ? 13 : 0);
  return (
    <g transform={transform}>
      <g class={styles.toll}>
        <rect x={-width / 2} y={-8.5} width={width} height={17} rx={8.5} />
        {isDeadly && <PlacedArt name="broken-skull" x={4 - width / 2} y={-6} size={12} />}
        <text x={isDeadly ? 6.5 : 0} y={4.5}>
          {text}
        </text>
      </g>
    </g>
  );
}
