/** The current round of a match's log, as the screen tells it. */
import type { Session } from '../../../../platform/session.ts';
import { isMove } from '../../../../rules/core/contract.ts';
import { isEqual } from '../../../../rules/core/json.ts';
import { at } from '../../../../rules/core/lists.ts';
import type { Entry } from '../../../../rules/core/log.ts';
import type { Content } from '../../../../rules/hexfall/engine/content.ts';
import type { Event, Move, Options, State } from '../../../../rules/hexfall/engine/state.ts';

export type HexfallSession = Session<State, Move, State, Content, Options>;
type Entries = readonly Entry<State, Move>[];

/** Another answer to an earlier choice. */
export interface Revision {
  readonly index: number;
  readonly move: Move;
}

export interface Line {
  readonly event: Event;
  /** The entry that it came from. */
  readonly index: number;
  readonly revision?: Revision;
}

function isType({ input }: Entry<State, Move>, ...types: Move['type'][]): boolean {
  return isMove(input) && types.includes(input.type);
}

/** A tie can be changed, or a die rerolled, until a person moves on to something else. */
function movesOn({ by, input, alternatives }: Entry<State, Move>): boolean {
  return by === 'person' && isMove(input) && !alternatives;
}

/** Changing a tie steps through its answers. A reroll stands. */
function revisionOf({ input, by, alternatives }: Entry<State, Move>, index: number): Revision | undefined {
  if (!alternatives || by === 'bot' || isEqual(input, { type: 'reroll' })) return undefined;
  const next = alternatives.findIndex((move) => isEqual(move, input)) + 1;
  return { index, move: at(alternatives, next % alternatives.length) };
}

export function linesOfRound(entries: Entries): Line[] {
  const start = Math.max(
    0,
    entries.findLastIndex((entry) => isType(entry, 'monster-phase')),
  );
  const openFrom = entries.findLastIndex(movesOn);
  const lines: Line[] = [];
  let revision: Revision | undefined;
  for (let index = start; index < entries.length; index++) {
    const entry = at(entries, index);
    // With two lucky heroes, the roll's events come only after the second has kept it.
    if (index > openFrom) revision ??= revisionOf(entry, index);
    for (const event of entry.events as readonly Event[]) {
      addLine(lines, { event, index, revision: isType(entry, 'reroll') ? undefined : revision });
      revision = undefined;
    }
  }
  return lines;
}

/** Monsters that go the same way for the same reason share a line. */
function addLine(lines: Line[], line: Line): void {
  const [who, why] = line.event.text.split(' → ');
  const isAlike = ({ event, revision }: Line): boolean =>
    !revision && isEqual(event.cue, line.event.cue) && event.text.endsWith(` → ${why}`);
  const earlier = why && !line.revision ? lines.findIndex(isAlike) : -1;
  const alike = lines[earlier];
  if (alike)
    lines[earlier] = { ...alike, event: { ...alike.event, text: alike.event.text.replace(' → ', `, ${who} → `) } };
  else lines.push(line);
}

/** The monsters' arrows stay until a hero does something. */
export function haveHeroesBegun(entries: Entries): boolean {
  const last = entries.findLast((entry) =>
    isType(entry, 'monster-phase', 'walk', 'attack', 'seal', 'loot', 'put-hero'),
  );
  return last !== undefined && !isType(last, 'monster-phase');
}

/** Where the newest batch of entries begins: the last thing that a person or a bot did. */
export function latestIndex(entries: Entries): number {
  return entries.findLastIndex(({ by }) => by !== 'app');
}
