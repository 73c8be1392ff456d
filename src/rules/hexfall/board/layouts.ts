/** Checking boards, and the options that go with one. */
import { repeat } from '../../core/lists.ts';
import { counted, listed } from '../../core/words.ts';
import { boxOf, TERRAIN, TERRAINS, type Terrain } from '../engine/content.ts';
import type { Options } from '../engine/state.ts';
import { type BoardCode, boardOf, distanceToAny, parseBoard, TERRAIN_LETTERS } from './board.ts';
import { mapsFor } from './maps.ts';

export const MAX_TILES = 60;
export const MAX_CODE_LENGTH = 2000;

export function letterOf(terrain: Terrain): string {
  return TERRAIN_LETTERS.charAt(TERRAINS.indexOf(terrain));
}

export function boxedTiles(expansion: boolean): Terrain[] {
  return TERRAINS.flatMap((terrain) => repeat(terrain, boxOf(expansion).tiles[terrain]));
}

/** Why some text is not a board that can be played, if it is not. */
export function faultOf(code: string, expansion: boolean): string | undefined {
  if (code.length > MAX_CODE_LENGTH) return 'The board is far too large.';
  const stray = [...code].find((letter) => !`${TERRAIN_LETTERS}_-`.includes(letter));
  if (stray) return `“${stray}” does not stand for any tile.`;
  const { length } = parseBoard(code);
  if (length === 0) return 'The board has no tiles.';
  if (length > MAX_TILES) return `The board has ${length} tiles, and the most is ${MAX_TILES}.`;

  const board = boardOf(code);
  const isConnected = board.tiles.every((_, tile) => Number.isFinite(board.distance(0, tile)));
  const miscounts = (sign: number): string[] =>
    TERRAINS.filter((terrain) => terrain !== 'plain').flatMap((terrain) => {
      const excess = sign * (board.sites[terrain].length - boxOf(expansion).tiles[terrain]);
      return excess > 0 ? [counted(excess, TERRAIN[terrain].name.toLowerCase())] : [];
    });
  const [missing, extra] = [miscounts(-1), miscounts(1)];
  const faults = [
    missing.length > 0 && `The board is missing ${listed(missing)}.`,
    extra.length > 0 && `It has ${listed(extra)} too many.`,
    !isConnected && 'Its tiles are not all connected.',
  ];
  return faults.filter(Boolean).join(' ') || undefined;
}

export function hasTemples(code: BoardCode): boolean {
  return code.includes(letterOf('temple'));
}

/** Where portals touch two villages, an Overseer destroys both in round 2 whatever the heroes do. */
export function isForcedLoss(code: BoardCode): boolean {
  const board = boardOf(code);
  return board.sites.village.filter((tile) => distanceToAny(board, tile, board.sites.portal) === 1).length >= 2;
}

/** Complete options from the few that were chosen. */
export function optionsWith(chosen: Partial<Options>): Options {
  const { expansion = false, overseer = false } = chosen;
  const usual = mapsFor(expansion).find(({ id }) => expansion || id === (overseer ? 'bottleneck' : 'basic'));
  const board = chosen.board ?? usual?.board ?? '';
  const heroesShieldVillages = overseer && isForcedLoss(board);
  return {
    mode: 'play',
    difficulty: 'normal',
    powerUpsNeedShards: false,
    names: [],
    heroesShieldVillages,
    ...chosen,
    expansion,
    overseer,
    board,
  };
}
