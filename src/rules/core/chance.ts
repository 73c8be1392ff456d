/**
 * Seeded chance. Saves and challenge links rely on a seed dealing the same game in every release,
 * so the arithmetic is fixed here, and pinned by a test, instead of being left to a library.
 */
import type { CardId, Draw, Rng, Roll } from './contract.ts';
import { at } from './lists.ts';

/** How many outcomes each pile, and the die, has given so far. */
export type Drawn = Record<string, number>;

/** What each pile, and the die, gives before the seed takes over. */
export type Scripted = Readonly<Record<string, readonly (number | CardId)[]>>;

/** FNV-1a. */
export function hash(text: string, start = 0x811c9dc5): number {
  let value = start;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  return value;
}

/** The nth number of a SplitMix32 sequence, scaled to below the limit. */
function nth(key: number, n: number, limit: number): number {
  let value = (key + Math.imul(n + 1, 0x9e3779b9)) | 0;
  value = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  value = Math.imul(value ^ (value >>> 15), 0x735a2d97);
  return Math.floor((((value ^ (value >>> 15)) >>> 0) / 2 ** 32) * limit);
}

function streamOf(prompt: Roll | Draw): string {
  return prompt.kind === 'roll' ? 'die' : prompt.pile;
}

/** An outcome depends on the seed, the pile or die, and how many came before: undo never rerolls. */
export function outcome(seed: string, drawn: Drawn, prompt: Roll | Draw, scripted?: Scripted): number | CardId {
  const stream = streamOf(prompt);
  const count = drawn[stream] ?? 0;
  return scripted?.[stream]?.[count] ?? nthOutcome(hash(stream, hash(seed)), count, prompt);
}

function nthOutcome(key: number, n: number, prompt: Roll | Draw): number | CardId {
  if (prompt.kind === 'roll') return 1 + nth(key, n, prompt.sides);
  return at(prompt.from, nth(key, n, prompt.from.length));
}

export function countOutcome(drawn: Drawn, prompt: Roll | Draw): void {
  const stream = streamOf(prompt);
  drawn[stream] = (drawn[stream] ?? 0) + 1;
}

export type Dealer = (prompt: Roll | Draw) => number | CardId;

/** Answers every roll and draw of one game, exactly as a match with that seed would. */
export function createDealer(seed: string): Dealer {
  const streams = new Map<string, { readonly key: number; count: number }>();
  return (prompt) => {
    const name = streamOf(prompt);
    let stream = streams.get(name);
    if (!stream) {
      stream = { key: hash(name, hash(seed)), count: 0 };
      streams.set(name, stream);
    }
    return nthOutcome(stream.key, stream.count++, prompt);
  };
}

export function createRng(seed: string): Rng {
  const key = hash(seed);
  let n = 0;
  return { below: (limit) => nth(key, n++, limit) };
}

export function pick<Item>(items: readonly Item[], rng: Rng): Item {
  return at(items, rng.below(items.length));
}

export function shuffled<Item>(items: readonly Item[], rng: Rng): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = rng.below(last + 1);
    [result[last], result[other]] = [at(result, other), at(result, last)];
  }
  return result;
}
