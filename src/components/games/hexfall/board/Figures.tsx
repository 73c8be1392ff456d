import type { JSX } from 'preact';
import { at } from '../../../../rules/core/lists.ts';
import type { TileId } from '../../../../rules/hexfall/board/board.ts';
import { HERO_IDS, HEROES, type HeroId, MONSTER_KINDS, MONSTERS } from '../../../../rules/hexfall/engine/content.ts';
import { heroesOn, isBoss, monstersOn, seatOf, statsOf } from '../../../../rules/hexfall/engine/figures.ts';
import type { MonsterId, Siege } from '../../../../rules/hexfall/engine/state.ts';
import { memo } from '../../../ui/memo.tsx';
import styles from './Board.module.css';
import { Icon } from './Ground.tsx';
import { type Layout, type Point, polar, translate } from './geometry.ts';
import type { Grip } from './useDragging.tsx';

export type FigureId = HeroId | MonsterId;

interface Token {
  /** Several, for monsters of one kind drawn as one. */
  readonly ids: readonly FigureId[];
  readonly icon: string;
  readonly colour?: string;
  readonly badge?: string;
  /** The share of a monster's Health that is left. */
  readonly vigour?: number;
  readonly isLarge?: boolean;
}

/** Beyond this many figures on a tile, monsters of a kind share a token. */
const CROWD = 4;
/** By the number of tokens on a tile: how far each sits from its centre, and its size. */
const RINGS = [
  [0, 1],
  [19, 0.8],
  [20, 0.72],
  [23, 0.68],
  [25, 0.6],
  [27, 0.54],
] as const;
const TOKEN_RADIUS = 23;

function tokensOn(siege: Siege, tile: TileId): Token[] {
  const heroes = heroesOn(siege.state, tile);
  const monsters = monstersOn(siege.state, tile);
  const isCrowded = heroes.length + monsters.length > CROWD;
  const groups = isCrowded
    ? MONSTER_KINDS.map((kind) => monsters.filter((monster) => monster.kind === kind))
    : monsters.map((monster) => [monster]);
  return [
    ...heroes.map(({ id }) => ({ ids: [id], ...HEROES[id] })),
    ...groups
      .filter((group) => group.length > 0)
      .map((group) => {
        const first = at(group, 0);
        const number = isBoss(first) ? undefined : `${first.id}`;
        return {
          ids: group.map(({ id }) => id),
          icon: MONSTERS[first.kind].icon,
          badge: group.length > 1 ? `×${group.length}` : number,
          vigour: group.length > 1 ? 1 : first.health / statsOf(siege, first.kind).health,
          isLarge: first.kind !== 'grunt',
        };
      }),
  ];
}

/** Tokens keep one order whatever their tiles, so that a move slides them. */
function paintOrder({ ids }: Token): number {
  const id = at(ids, 0);
  return typeof id === 'number' ? HERO_IDS.length + id : seatOf(id);
}

function place(
  siege: Siege,
  layout: Layout,
): (Point & { token: Token; tile: TileId; key: string; transform: string })[] {
  return layout.centres.flatMap((centre, tile) => {
    const tokens = tokensOn(siege, tile);
    const [spread, size] = RINGS[tokens.length - 1] ?? [29, 0.44];
    return tokens.map((token, index) => {
      const { x, y } = polar(
        spread,
        (tokens.length === 2 ? 180 : 270 - 180 / tokens.length) + (360 * index) / tokens.length,
      );
      const point = { x: centre.x + x, y: centre.y + 0.9 * y - 4 };
      return { ...point, token, tile, key: `${token.ids[0]}`, transform: `${translate(point)} scale(${size})` };
    });
  });
}

/** Where some figures can be picked up. One that is put back on its own tile has not moved. */
export function gripsOf(
  siege: Siege,
  layout: Layout,
  draggable: readonly FigureId[],
  onDrop: (figure: FigureId, tile: TileId) => void,
): Grip[] {
  return place(siege, layout).flatMap(({ x, y, token, tile }) => {
    const id = token.ids.find((each) => draggable.includes(each));
    if (id === undefined) return [];
    const picture = <Figure {...token} transform="scale(1.5)" isActive />;
    return { x, y, picture, drop: (to: TileId) => to !== tile && onDrop(id, to) };
  });
}

export function Figures({ siege, layout, active }: { siege: Siege; layout: Layout; active?: FigureId }): JSX.Element {
  const placed = place(siege, layout).sort((left, right) => paintOrder(left.token) - paintOrder(right.token));
  return (
    <>
      {placed.map(({ token, key, transform }) => (
        <Figure key={key} {...token} transform={transform} isActive={token.ids.some((id) => id === active)} />
      ))}
      {/* Numbers go over every token, so that no neighbour covers one. */}
      {placed.map(
        ({ token: { badge }, key, transform }) =>
          badge && <Badge key={`${key}/badge`} text={badge} transform={transform} />,
      )}
    </>
  );
}

const Figure = memo(
  ({
    icon,
    colour,
    vigour,
    isLarge,
    transform,
    isActive,
  }: Token & { transform: string; isActive: boolean }): JSX.Element => (
    <g transform={transform} class={`${styles.token} ${colour ? '' : styles.monster} ${isLarge ? styles.large : ''}`}>
      {isActive && <circle class={styles.halo} r={TOKEN_RADIUS + 6} />}
      <circle class={styles.disc} r={TOKEN_RADIUS} fill={colour} />
      {vigour !== undefined && (
        <circle
          class={styles.vigour}
          r={TOKEN_RADIUS}
          pathLength={100}
          stroke-dasharray={`${vigour * 100} 100`}
          transform="rotate(-90)"
        />
      )}
      <Icon name={icon} size={32} />
    </g>
  ),
);

const Badge = memo(
  ({ text, transform }: { text: string; transform: string }): JSX.Element => (
    <g transform={`${transform} translate(16 -17)`} class={`${styles.token} ${styles.monster} ${styles.badge}`}>
      <circle r={text.length > 1 ? 14 : 12} />
      <text y={6.5}>{text}</text>
    </g>
  ),
);
