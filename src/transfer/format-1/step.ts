import type { Mode } from '../../rules/core/contract.ts';

/** A thing of an earlier format. It is unchecked, so any field may be missing or wrong. */
export type Older = Readonly<Record<string, unknown>>;

/** How one game's parts are brought up from format 1. A part that is left out is unchanged. */
export interface GameStep {
  options?(older: Older, mode: Mode): Older;
  state?(older: Older, mode: Mode): Older;
  move?(older: Older, mode: Mode): Older;
  /**
   * The names of the fields, at any depth, that `state` can only guess. Where the moves still lead to
   * all the rest, running them supplies these.
   */
  readonly added?: readonly string[];
}
