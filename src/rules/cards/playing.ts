/** Which cards of a set can be played digitally, and whether they make a game. */
import type { CardId } from '../core/contract.ts';
import { partInPlay, type Reason, titlesAmong } from '../core/design.ts';
import { hasRules } from '../core/markup.ts';
import { type CardFormat, isLoose, type Row, someOf, valueIn } from './card-format.ts';

/** Why a card only prints. There is no reason if it can be played. */
export function reasonsOf(cardFormat: CardFormat, row: Row): readonly Reason[] {
  if (isLoose(row)) return row.reasons;
  const hasNotation = Object.entries(cardFormat.columns).some(([key, { isAbility }]) => isAbility && valueIn(row, key));
  const column = (['text', 'wording'] as const).find((key) => hasRules(row[key]));
  const worded =
    column && !hasNotation ? [{ column, why: 'there are words, but no notation for the game to follow' }] : [];
  return [...worded, ...(cardFormat.reasons?.(row) ?? [])];
}

/** A sentence for each reason, naming the cards that have it. */
export function printOnlyNotes(cardFormat: CardFormat, rows: readonly Row[]): string[] {
  const titleOf = titlesAmong(rows);
  const byReason = new Map<string, string[]>();
  for (const row of rows) {
    const [reason] = reasonsOf(cardFormat, row);
    if (reason) byReason.set(reason.why, [...(byReason.get(reason.why) ?? []), titleOf(row)]);
  }
  return [...byReason].map(
    ([why, titles]) =>
      `${someOf(titles)} ${titles.length > 1 ? 'print, but none can' : 'prints, but cannot'} be played: ${why}.`,
  );
}

export interface Playable {
  /** Without the cards that only print. */
  readonly content: unknown;
  readonly leftOut: readonly CardId[];
  /** What the rest still need to make a game, each as a sentence. */
  readonly lacks: readonly string[];
  /** The decks that are too small, in a set whose others make a game. */
  readonly shortfalls: readonly string[];
}

export function playableOf(cardFormat: CardFormat, whole: unknown): Playable {
  const leftOut = cardFormat
    .rowsOf(whole)
    .filter((row) => reasonsOf(cardFormat, row).length > 0)
    .map(cardFormat.idOf);
  const content = partInPlay(whole, leftOut);
  const lacks = cardFormat.lacks(content);
  return { content, leftOut, lacks, shortfalls: (lacks.length === 0 && cardFormat.shortfalls?.(content)) || [] };
}
