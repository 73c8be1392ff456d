import { at } from '../core/lists.ts';
import { listed } from '../core/words.ts';
import type { Board, TileId } from './board.ts';
import { HEROES, type HeroId, MONSTERS, TERRAIN } from './content.ts';
import type { Monster } from './state.ts';

export function heroName(hero: HeroId): string {
  return HEROES[hero].name;
}

export function heroNames(heroes: readonly { readonly id: HeroId }[]): string {
  return listed(heroes.map(({ id }) => heroName(id)));
}

export function isNumbered({ kind }: Pick<Monster, 'kind'>): boolean {
  return kind === 'grunt' || kind === 'brute';
}

/** "Grunt 3", "Boss". */
export function monsterName(monster: Monster): string {
  const { name } = MONSTERS[monster.kind];
  return isNumbered(monster) ? `${name} ${monster.id}` : name;
}

/** Tells tiles of one terrain apart. The board shows it. */
export function tileLetter(board: Board, tile: TileId): string {
  const index = board.sites[at(board.tiles, tile).terrain].indexOf(tile);
  return String.fromCharCode(65 + (index % 26)).repeat(1 + index / 26);
}

/** "Village B". */
export function tileName(board: Board, tile: TileId): string {
  return `${TERRAIN[at(board.tiles, tile).terrain].name} ${tileLetter(board, tile)}`;
}
