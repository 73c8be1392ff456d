import type { ComponentChildren } from 'preact';
import type { Line } from '../../rules/core/events.ts';
import type { GameId } from '../../rules/games.ts';

/**
 * What a rules page teaches before the full rules. `components/games/<game>/guide.tsx` default-exports a
 * function that returns one. It runs while the site is built, so its pictures cost no script; they
 * must use classes and SVG attributes, as the CSP refuses `style` in ready-made HTML.
 */
export interface Guide {
  /** A two-minute read, as paragraphs. */
  readonly overview: readonly string[];
  /** One for each way to set up, with its steps worked out by the rules. */
  readonly checklists: readonly Checklist[];
  readonly turn: readonly { readonly title: string; readonly text: string; readonly rule: string }[];
  /** A card or a piece, and what each part of it means. */
  readonly parts: readonly {
    readonly title: string;
    readonly picture: ComponentChildren;
    readonly notes: readonly string[];
  }[];
  readonly examples: readonly Example[];
}

export interface Checklist {
  /** Such as `{ Format: 'Hydra', Players: '4' }`. Each key becomes a row of choices, in this order. */
  readonly choices: Readonly<Record<string, string>>;
  readonly steps: readonly string[];
}

export interface Example {
  readonly title: string;
  /** The situation, before anything happens. */
  readonly story: string;
  /** Drawn from the state that the engine was given. */
  readonly picture: ComponentChildren;
  /** What the engine made of it. */
  readonly lines: readonly Line[];
}

export async function loadGuide(game: GameId): Promise<Guide> {
  return (await import(`../games/${game}/guide.tsx`)).default();
}
