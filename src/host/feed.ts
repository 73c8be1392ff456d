import type { Machine } from '../rules/core/contract.ts';
import type { Entry } from '../rules/core/log.ts';
import { type Sight, seenEntry } from './project.ts';
import { afterChange, type LogChange, RECENT_ENTRIES } from './protocol.ts';

/** Keeps one screen's recent entries up to date, sending only what it lacks. */
export class Feed {
  private sent: readonly Entry[] = [];
  private sight?: Sight;

  constructor(private readonly machine: Machine) {}

  changeTo(entries: readonly Entry[], sight: Sight): LogChange {
    const recent = entries.slice(-RECENT_ENTRIES);
    const isSameSight = sight.viewer === this.sight?.viewer && sight.isRevealed === this.sight?.isRevealed;
    // An entry never changes, and a mend replaces all that follow it, so the last one in common ends what stands.
    const standing = isSameSight ? recent.findLastIndex((entry) => this.sent.includes(entry)) + 1 : 0;
    let change = { after: recent[standing - 1]?.id, added: recent.slice(standing) };
    // Undoing shortens what a screen holds.
    if (afterChange(this.sent, change).length < recent.length / 2) change = { after: undefined, added: recent };
    this.sent = afterChange(this.sent, change);
    this.sight = sight;
    const added = change.added.map((entry) => seenEntry(this.machine, entry, sight));
    return { after: change.after, added, length: entries.length };
  }
}
