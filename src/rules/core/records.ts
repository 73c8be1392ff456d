/** Wins and bests, worked out from the saves on a device. */
import { type SaveHead, winnersOf } from './save.ts';
import { controllerOf } from './seating.ts';

export interface PlayerRecord {
  readonly name: string;
  played: number;
  won: number;
}

/** The lowest score of the unassisted solo games that a person played throughout. */
export function soloBest(
  heads: readonly Pick<SaveHead, 'game' | 'assisted' | 'summary' | 'controllers'>[],
  game: string,
): number | undefined {
  const scores = heads
    .filter(
      (head) => head.game === game && !head.assisted && !head.summary.owners && controllerOf(head, 0) === 'person',
    )
    .flatMap(({ summary }) => summary.soloScore ?? []);
  return scores.length > 0 ? Math.min(...scores) : undefined;
}

/** Finished games by name, the most wins first. A bot counts under its level, whatever its seat was called. */
export function playerRecords(heads: readonly SaveHead[]): PlayerRecord[] {
  const records = new Map<string, PlayerRecord>();
  for (const { summary, controllers } of heads) {
    if (!summary.scores) continue;
    const nameOf = (seat: number): string => {
      const controller = summary.owners?.[seat] ?? controllerOf({ controllers }, seat);
      return controller === 'person' ? (summary.names[seat] ?? '') : `${controller} bot`;
    };
    const winners = winnersOf(summary).flatMap(({ seats }) => seats.map(nameOf));
    for (const name of new Set(summary.sides.flatMap(({ seats }) => seats.map(nameOf)))) {
      const record = records.get(name) ?? { name, played: 0, won: 0 };
      records.set(name, { name, played: record.played + 1, won: record.won + Number(winners.includes(name)) });
    }
  }
  return [...records.values()].sort((left, right) => right.won - left.won || left.played - right.played);
}
