import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { TileId } from '../../../../rules/hexfall/board/board.ts';
import type { HeroId } from '../../../../rules/hexfall/engine/content.ts';
import type { Hero, State } from '../../../../rules/hexfall/engine/state.ts';
import type { FigureId } from '../board/Figures.tsx';
import type { Instruction } from './prompts.ts';

/** What the heroes and the board show, and what a tap or a drag on them means. */
export interface Handling {
  readonly lit: readonly TileId[];
  readonly chosen?: TileId;
  readonly active?: FigureId;
  readonly draggable: readonly FigureId[];
  onHero(hero: Hero): void;
  onTile(tile: TileId): void;
  onDrop(figure: FigureId, tile: TileId): void;
}

/** One way to take the players' moves: refereed, or as the table tells them. */
export interface Hand extends Handling {
  readonly instruction: Instruction;
  readonly controls: ComponentChildren;
}

/** A half-made move. It lapses when the game moves on from its state. */
export interface Held {
  readonly state?: State;
  readonly hero?: HeroId;
  readonly tile?: TileId;
}

export function heldIn(state: State, { value }: Signal<Held>): Held {
  return value.state === state ? value : {};
}
