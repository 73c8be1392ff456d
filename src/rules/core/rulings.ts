/** A group's own rulings. Each edit or removal is one more item in a list, so none loses anything and two lists merge. */

export const RULING_LIMIT = 500;

export interface Ruling {
  readonly game: string;
  readonly rule: string;
  /** Empty where the ruling was removed. */
  readonly text: string;
  readonly at: number;
}

export type RuleAddress = Pick<Ruling, 'game' | 'rule'>;

/** The latest first. Two of one moment are ordered by their words, so that every device agrees. */
function historyOf(rulings: readonly Ruling[], { game, rule }: RuleAddress): Ruling[] {
  return rulings
    .filter((ruling) => ruling.game === game && ruling.rule === rule)
    .sort((left, right) => right.at - left.at || (left.text < right.text ? 1 : -1));
}

/** The ruling that stands, or an empty string. */
export function rulingOn(rulings: readonly Ruling[], address: RuleAddress): string {
  return historyOf(rulings, address)[0]?.text ?? '';
}

/** Wordings that were replaced or removed, the latest first. */
export function earlierWordings(rulings: readonly Ruling[], address: RuleAddress): string[] {
  const [standing, ...earlier] = historyOf(rulings, address).map(({ text }) => text);
  return [...new Set(earlier)].filter((text) => text !== '' && text !== standing);
}

/** The new wording stands even if an earlier one came from a device whose clock is ahead. */
export function withRuling(rulings: readonly Ruling[], { game, rule, text, at }: Ruling): readonly Ruling[] {
  const [latest] = historyOf(rulings, { game, rule });
  if (text.trim() === (latest?.text ?? '')) return rulings;
  return [...rulings, { game, rule, text: text.trim(), at: Math.max(at, (latest?.at ?? 0) + 1) }];
}

export function mergedRulings(ours: readonly Ruling[], theirs: readonly Ruling[]): Ruling[] {
  const keyOf = ({ game, rule, text, at }: Ruling): string => JSON.stringify([game, rule, text, at]);
  return [...new Map([...ours, ...theirs].map((ruling) => [keyOf(ruling), ruling])).values()];
}
