import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { randomId } from '../../../../platform/ids.ts';
import { createRng } from '../../../../rules/core/chance.ts';
import { at, countBy, range, sumBy } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { type Hex, parseBoard, type Tile } from '../../../../rules/hexfall/board/board.ts';
import { flip, isSameHex, makeBoard, rimOf } from '../../../../rules/hexfall/board/laying.ts';
import { boxedTiles, faultOf } from '../../../../rules/hexfall/board/layouts.ts';
import { boxOf, TERRAIN, TERRAINS, type Terrain } from '../../../../rules/hexfall/engine/content.ts';
import { Art } from '../../../ui/Art.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { useDraft } from '../../../ui/useDraft.ts';
import boardStyles from '../board/Board.module.css';
import { Icon, TileFace } from '../board/Ground.tsx';
import { translate } from '../board/geometry.ts';
import { Viewport } from '../board/Viewport.tsx';
import type { BoardProps } from './BoardChoice.tsx';
import styles from './Setup.module.css';

/** Seven columns of six, which a phone shows whole. The grid grows where a board reaches its edge. */
const GRID: Hex[] = range(7).flatMap((column) =>
  range(6).map((row) => ({ q: column - 3, r: row - 1 - Math.floor((column + 1) / 2) })),
);

function centred(tiles: readonly Tile[]): Tile[] {
  const middle = (axis: keyof Hex): number => Math.round(sumBy(tiles, (tile) => tile[axis]) / tiles.length);
  return tiles.map((tile) => ({ ...tile, q: tile.q - middle('q'), r: tile.r - middle('r') }));
}

/** Taps out a board: face up, to match one on the table, or face down, to be flipped as the rules have it. */
export default function BoardEditor({
  options,
  isFaceDown,
  onChange,
  onClose,
}: BoardProps & { isFaceDown: boolean; onClose(): void }): JSX.Element {
  const { expansion } = options;
  const laid = useDraft<readonly Tile[]>(isFaceDown ? 'tiles face down' : 'tiles', []);
  const picked = useDraft<Terrain>('brush', 'plain');
  const brush = isFaceDown || boxOf(expansion).tiles[picked.value] === 0 ? 'plain' : picked.value;
  const tiles = laid.value;
  const boxed = boxedTiles(expansion).length;
  const hexes = useMemo(
    () => [...GRID, ...[...tiles, ...rimOf(tiles)].filter((hex) => !GRID.some((other) => isSameHex(hex, other)))],
    [tiles],
  );
  const tileAt = (hex: Hex): Tile | undefined => tiles.find((tile) => isSameHex(tile, hex));

  function paint({ q, r }: Hex): void {
    const old = tileAt({ q, r });
    const rest = tiles.filter((tile) => tile !== old);
    laid.value = old?.terrain === brush ? rest : [...rest, { q, r, terrain: brush }];
  }

  const finished = (seed: string): string => (isFaceDown ? flip(tiles, expansion, createRng(seed)) : makeBoard(tiles));
  function faultSoFar(): string | undefined {
    if (isFaceDown && tiles.length < boxed)
      return `Tap to lay ${counted(boxed - tiles.length, 'more tile')}, in any connected shape.`;
    if (isFaceDown && tiles.length > boxed)
      return `Take ${counted(tiles.length - boxed, 'tile')} away: the box has ${boxed}.`;
    return tiles.length === 0
      ? 'Tap out the shape, then its special tiles. A second tap takes a tile away.'
      : faultOf(finished(''), expansion);
  }
  const fault = faultSoFar();

  const spots = hexes.map((hex) => {
    const tile = tileAt(hex);
    const content = tile && (isFaceDown ? 'Face down' : TERRAIN[tile.terrain].name);
    return { label: `${content ?? 'Empty'} at ${hex.q}, ${hex.r}`, isLit: true };
  });
  const brushes = TERRAINS.filter((terrain) => boxOf(expansion).tiles[terrain] > 0).map((terrain) => ({
    value: terrain,
    label: (
      <span class={styles.brush}>
        <span>
          <Art set="hexfall" name={TERRAIN[terrain].icon} /> {countBy(tiles, (tile) => tile.terrain === terrain)}
        </span>
        {TERRAIN[terrain].name}
      </span>
    ),
  }));

  return (
    <Sheet
      title={isFaceDown ? 'Lay the tiles face down' : 'Tap out the board'}
      tall
      onClose={onClose}
      actions={
        <>
          <button
            type="button"
            class="button"
            disabled={isFaceDown && tiles.length === 0}
            onClick={() => {
              laid.value = tiles.length > 0 ? [] : centred(parseBoard(options.board));
            }}
          >
            {tiles.length > 0 || isFaceDown ? 'Clear' : 'Copy the chosen one'}
          </button>
          <button
            type="button"
            class="button primary"
            disabled={fault !== undefined}
            onClick={() => {
              onChange(finished(randomId()));
              onClose();
            }}
          >
            {isFaceDown ? 'Flip them' : 'Use it'}
          </button>
        </>
      }
    >
      <div class={styles.editor}>
        <Viewport hexes={hexes} spots={spots} isGrid onTap={(index) => paint(at(hexes, index))}>
          {(layout) =>
            hexes.map((hex, index) => {
              const tile = tileAt(hex);
              if (tile && !isFaceDown)
                return <TileFace key={index} layout={layout} index={index} terrain={tile.terrain} />;
              return (
                <g
                  key={index}
                  class={tile ? boardStyles.back : boardStyles.vacant}
                  transform={translate(at(layout.centres, index))}
                >
                  <polygon points={layout.outline} />
                  {tile && <Icon name="triquetra" size={30} />}
                </g>
              );
            })
          }
        </Viewport>
        <p class={`${styles.status} small ${fault || tiles.length !== boxed ? 'warning' : ''}`} role="status">
          {fault ??
            (tiles.length === boxed
              ? `All ${boxed} tiles are laid.`
              : `${tiles.length} tiles, where the box has ${boxed}. It can still be played.`)}
        </p>
        {!isFaceDown && (
          <Segmented
            label="Tile to lay"
            hideLabel
            options={brushes}
            value={brush}
            onChange={(terrain) => {
              picked.value = terrain;
            }}
          />
        )}
      </div>
    </Sheet>
  );
}
