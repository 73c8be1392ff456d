import { at } from '../core/lists.ts';
import { optionsWith } from './board/layouts.ts';
import { MAPS } from './board/maps.ts';

export const FIRST_MAP = at(
  MAPS.filter(({ id }) => id === 'there-and-back'),
  0,
);

/** It lasts, and no village can fall before the heroes have moved. */
export const FIRST_GAME = optionsWith({ board: FIRST_MAP.board });
