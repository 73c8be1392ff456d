import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { at, maxBy, tally } from '../../../../rules/core/lists.ts';
import { pathBetween, type TileId } from '../../../../rules/hexfall/board/board.ts';
import { MARKER_ICONS, MONSTERS } from '../../../../rules/hexfall/engine/content.ts';
import { heroOf, turnOf } from '../../../../rules/hexfall/engine/figures.ts';
import type { Hero, Move, Siege } from '../../../../rules/hexfall/engine/state.ts';
import { type Threats, threatsOf } from '../../../../rules/hexfall/engine/threats.ts';
import { heroName, tileName } from '../../../../rules/hexfall/text/names.ts';
import { describeThreats } from '../../../../rules/hexfall/text/threats.ts';
import { Why } from '../../../shell/Why.tsx';
import { PlacedArt } from '../../../ui/Art.tsx';
import { Relief } from '../../../ui/Relief.tsx';
import { Arrows } from '../board/Arrows.tsx';
import { Figure } from '../board/Figures.tsx';
import { loweredNames } from '../board/Ground.tsx';
import { type Layout, type Point, translate } from '../board/geometry.ts';
import { stacksOn } from '../board/stacks.ts';
import type { Desk, Hand } from '../shared/hand.ts';
import { leftByTheTop, PILL_HEIGHT, tollSpot } from './placing.ts';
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
        <Relief set="hexfall" name={MONSTERS.grunt.icon} />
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

const [HEART, SKULL] = [MARKER_ICONS.health, 'broken-skull'];

interface MarksProps {
  layout: Layout;
  siege: Siege;
}

/** Where each monster will spawn and go, and what it will cost. The tiles' names make way for it. */
export function ThreatMarks({ layout, siege }: MarksProps): JSX.Element | null {
  const shown = forecast.value?.siege.state === siege.state ? forecast.value : undefined;
  const paths = shown?.events.flatMap((event) => (event.type === 'advanced' ? [event.path] : [])) ?? [];
  const lowered = leftByTheTop(layout, paths).filter((tile) => !shown?.tiles.some((loss) => loss.tile === tile));
  useLayoutEffect(() => {
    loweredNames.value = lowered;
    return () => {
      loweredNames.value = [];
    };
  }, [lowered.join()]);
  return shown ? <Marks {...shown} layout={layout} paths={paths} lowered={lowered} /> : null;
}

function Marks(props: Forecast & { layout: Layout; paths: (readonly TileId[])[]; lowered: TileId[] }): JSX.Element {
  const { siege, trip, events, tiles, villages, heroes, layout, paths, lowered } = props;
  const near = (tile: TileId, x: number, y: number): Point => {
    const centre = at(layout.centres, tile);
    return { x: centre.x + x, y: centre.y + y };
  };
  const on = (tile: TileId, x: number, y = 0): string => translate(near(tile, x, y));
  /** The way from a tile's name to its middle. */
  const downFrom = (tile: TileId): number => (lowered.includes(tile) ? -1 : 1);
  const arrivals = events.flatMap((event) => (event.type === 'spawned' ? event.monsters : []));
  const spawns = [...tally(arrivals.map(({ tile }) => tile))];
  const tileOf = ({ id, tile }: Hero): TileId => (id === trip?.hero.id ? trip.to : tile);
  const isDeadly = (tile: TileId): boolean =>
    heroes.some(({ hero, fallChance }) => fallChance > 0 && tileOf(heroOf(siege.state, hero)) === tile);
  // A scratch that is not even likely is left to the words.
  const losses = tiles.filter(({ tile, likely }) => likely > 0 || isDeadly(tile));
  function tollOn(tile: TileId, likely: number): string {
    const here = heroes.filter(({ hero }) => tileOf(heroOf(siege.state, hero)) === tile);
    const hurt = here.filter((risk) => risk.likely > 0);
    const [first, second] = hurt[0]?.likely === likely ? hurt : here;
    if (first && !second) return `${heroName(first.hero)} ${likely > 0 ? `risks ${likely}` : 'at risk'}`;
    return likely > 0 ? `Heroes risk ${likely}` : 'Heroes at risk';
  }
  const toll = (tile: TileId, text: string, icon: string | undefined): JSX.Element => (
    <Pill key={tile} at={tollSpot(layout, paths, tile, widthOf(text, icon))} text={text} icon={icon} />
  );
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
      {spawns.map(
        ([tile]) =>
          isEmpty(tile) && (
            <g key={tile} class={styles.ghost} transform={`${on(tile, 0, 9 * downFrom(tile))} scale(0.66)`}>
              <Figure siege={siege} piece={maxBy(arrivals, (each) => Number(each.tile === tile))} />
            </g>
          ),
      )}
      <Arrows events={events} layout={layout} isThreat />
      {spawns.map(([tile, count]) => (
        <g key={tile} class={styles.spawns}>
          <Pill at={near(tile, 0, -18 * downFrom(tile))} text={`spawns ${count}`} />
        </g>
      ))}
      {losses.map(({ tile, likely }) => toll(tile, tollOn(tile, likely), isDeadly(tile) ? SKULL : HEART))}
      {villages.map(({ tile, from, to }) => {
        const [text, icon] = to > 0 ? [`Village loses ${from - to}`, HEART] : ['Village falls', SKULL];
        if (!losses.some((loss) => loss.tile === tile)) return toll(tile, text, icon);
        return <Pill key={`village ${tile}`} at={near(tile, 0, -16)} text={text} icon={icon} />;
      })}
    </g>
  );
}

function widthOf(text: string, icon: string | undefined): number {
  return 9 + 5.8 * text.length + (icon ? 13 : 0);
}

function Pill({ at: point, text, icon }: { at: Point; text: string; icon?: string }): JSX.Element {
  const width = widthOf(text, icon);
  return (
    <g transform={translate(point)}>
      <g class={styles.pill}>
        <rect x={-width / 2} y={-PILL_HEIGHT / 2} width={width} height={PILL_HEIGHT} rx={PILL_HEIGHT / 2} />
        <text x={icon ? -6.5 : 0} y={4.5}>
          {text}
        </text>
        {icon && (
          <PlacedArt set={icon === HEART ? 'hexfall' : undefined} name={icon} x={width / 2 - 16} y={-6} size={12} />
        )}
      </g>
    </g>
  );
}
