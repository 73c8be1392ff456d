import { at, range } from '../rules/core/lists.ts';
import { isDeed, positionAt, rerun, stretchesOf } from '../rules/core/log.ts';
import { Match } from '../rules/core/match.ts';
import { Connection } from './connection.ts';
import type { Host } from './host.ts';
import type { Link, ReplayMark } from './protocol.ts';
import type { Access } from './sight.ts';

/** A read-only link to the game so far, which shows the step that it is asked to `seek`. */
export function replayLink(host: Host, access: Access = {}): Link {
  return new Connection(host, access, new Replay(host.match));
}

/** The moments of a game that can be looked at again: before each move that somebody made, and the end. */
export class Replay {
  private readonly match: Match;
  /** Each is a count of entries. */
  private readonly stops: number[] = [];
  /** The stops that end a stretch which no longer reruns, and so is passed in one step. */
  private readonly landings = new Set<number>();

  constructor({ machine, record }: Match) {
    this.match = new Match(machine, record);
    const { entries } = record;
    for (const stretch of stretchesOf(record)) {
      const { from, to } = stretch;
      if (rerun(machine, record, stretch)) {
        const moves = range(to - from).map((offset) => from + offset);
        this.stops.push(...moves.filter((index) => isDeed(at(entries, index)) || this.landings.has(index)));
      } else {
        // The first checkpoint is from before the deal, which no screen draws.
        if (from > 0) this.stops.push(from);
        this.landings.add(to);
      }
    }
    this.stops.push(entries.length);
  }

  /** A step outside the game gives the nearest end. */
  at(wanted: number): { readonly moment: Match; readonly mark: ReplayMark } {
    const { machine, record } = this.match;
    const lastStep = this.stops.length - 1;
    const step = Math.max(0, Math.min(Math.trunc(wanted), lastStep));
    const count = at(this.stops, step);
    const position = positionAt(machine, record, count) ?? record.position;
    const hasJumped = this.landings.has(count);
    const label = step > 0 && !hasJumped ? at(record.entries, at(this.stops, step - 1)).label : undefined;
    return {
      moment: new Match(machine, { ...record, position, entries: record.entries.slice(0, count) }),
      mark: { step, lastStep, label, hasJumped },
    };
  }
}
