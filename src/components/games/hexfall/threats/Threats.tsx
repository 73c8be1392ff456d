import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { at, maxBy, tally } from '../../../../rules/core/lists.ts';
import { capitalised } from '../../../../rules/core/words.ts';
import { pathBetween, type TileId } from '../../../../rules/hexfall/board/board.ts';
import { MONSTERS } from '../../../../rules/hexfall/engine/content.ts';
import { heroOf, turnOf } from '../../../../rules/hexfall/engine/figures.ts';
import type { Hero, Move, Siege } from '../../../../rules/hexfall/engine/state.ts';
import { type Threats, threatsOf } from '../../../../rules/hexfall/engine/threats.ts';
import { heroName, tileLetter, tileName } from '../../../../rules/hexfall/text/names.ts';
import { describeThreats, lossInWords } from '../../../../rules/hexfall/text/threats.ts';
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
  return (
    <section class={styles.note} aria-label="Threats" aria-live={move ? 'polite' : 'off'} data-aside={!hand.considered}>
      <span class="portrait">
        <Art set="hexfall" name={MONSTERS.grunt.icon} />
      </span>
      {shown && (
        <p>
          <small>{lead}: </small>
          <b>{capitalised(describeThreats(shown, siege.board))}</b>
        </p>
      )}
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
      {tiles.map((loss) => (
        <Toll
          key={loss.tile}
          transform={on(loss.tile, 0, 35)}
          text={lossInWords(loss)}
          weight={isDeadly(loss.tile) ? 'deadly' : loss.likely > 0 ? 'likely' : 'slight'}
        />
      ))}
      {villages.map(({ tile, from, to }) => (
        <Toll
          key={`village ${tile}`}
          transform={on(tile, 0, -33)}
          text={`${tileLetter(siege.board, tile)}: ${from} → ${to}`}
          weight={to > 0 ? 'likely' : 'deadly'}
        />
      ))}
    </g>
  );
}

function Toll({ transform, text, weight }: { transform: string; text: string; weight: string }): JSX.Element {
  const isDeadly = weight === 'deadly';
  const width = 12 + 7.2 * text.length + (isDeadly ? 16 : 0);
  return (
    <g class={styles.toll} data-weight={weight} transform={transform}>
      <rect x={-width / 2} y={-10} width={width} height={20} rx={10} />
      {isDeadly && <PlacedArt name="broken-skull" x={5 - width / 2} y={-7.5} size={15} />}
      <text x={isDeadly ? 8 : 0} y={5}>
        {text}
      </text>
    </g>
  );
}
