/** The current round of a match's log, as the screen tells it. */
import type { EntryId, SeenEntry, Session } from '../../../../platform/session.ts';
import { isFact, type Logged } from '../../../../rules/core/events.ts';
import { isEqual } from '../../../../rules/core/json.ts';
import { at } from '../../../../rules/core/lists.ts';
import { type Board, boardOf } from '../../../../rules/hexfall/board/board.ts';
import type { Content, HeroId } from '../../../../rules/hexfall/engine/content.ts';
import type { Advance, Event } from '../../../../rules/hexfall/engine/events.ts';
import type { Move, Options, State } from '../../../../rules/hexfall/engine/state.ts';
import { type Account, accountOf, accountOfAdvances, isSameAdvance } from '../../../../rules/hexfall/text/describe.ts';

export type HexfallSession = Session<State, Move, Event, Content, Options>;
type Entry = SeenEntry<Move, Event>;
type Entries = readonly Entry[];

/** Another answer to an earlier choice. */
export interface Amendment {
  readonly entry: EntryId;
  readonly move: Move;
}

export interface Line {
  /** A stored line has no parts. */
  readonly words: Account | string;
  readonly rule: string;
  /** The die that decided it. */
  readonly face?: number;
  /** What a monster's attack cost a hero. */
  readonly blow?: { readonly hero: HeroId; readonly taken: number };
  /** The monsters' moves that share it. */
  readonly advances?: readonly Advance[];
  /** It says only who takes an attack. */
  readonly isFacing?: boolean;
  /** The entry that it came from. */
  readonly index: number;
  readonly amendment?: Amendment;
}

function isType({ input }: Entry, ...types: Move['type'][]): boolean {
  return typeof input === 'object' && types.includes(input.type);
}

/** Luck is used, and on the screen a tie changed, before the heroes move on. What the Overseer does closes neither. */
function movesOn(entry: Entry): boolean {
  const { by, input, alternatives } = entry;
  return by === 'person' && typeof input === 'object' && !alternatives && !isType(entry, 'order', 'defend', 'spawn-at');
}

/** Changing a tie steps through its answers. A reroll stands. */
function amendmentOf(entry: Entry): Amendment | undefined {
  const { id, input, by, alternatives } = entry;
  if (!alternatives || by === 'bot' || isType(entry, 'reroll')) return undefined;
  const next = alternatives.findIndex((move) => isEqual({ ...move, about: (input as Move).about }, input)) + 1;
  return { entry: id, move: at(alternatives, next % alternatives.length) };
}

export function factsSince(entries: Entries, index: number): Event[] {
  return entries
    .slice(Math.max(0, index))
    .flatMap(({ events }) => events)
    .filter(isFact);
}

export function roundStart(entries: Entries): number {
  return Math.max(
    0,
    entries.findLastIndex((entry) => isType(entry, 'monster-phase')),
  );
}

export function linesOfRound(entries: Entries, view: State): Line[] {
  const board = boardOf(view.options.board);
  const openFrom = entries.findLastIndex(movesOn);
  const lines: Line[] = [];
  let amendment: Amendment | undefined;
  for (let index = roundStart(entries); index < entries.length; index++) {
    const entry = at(entries, index);
    // With two lucky heroes, the roll's line comes only after the second has kept it.
    if (index > openFrom || (view.options.mode === 'table' && !isType(entry, 'keep'))) amendment ??= amendmentOf(entry);
    for (const event of entry.events) {
      const line = lineOf(event, index, board);
      if (!line) continue;
      if (amendment && !isType(entry, 'reroll')) lines.push({ ...line, amendment });
      // The blow says who faced it, so it takes that line's place, and its Change.
      else if (isFact(event) && event.type === 'monster-attacked' && lines.at(-1)?.isFacing)
        lines.push({ ...line, amendment: lines.pop()?.amendment });
      else if (!joinAlike(lines, line, board)) lines.push(line);
      amendment = undefined;
    }
  }
  return lines;
}

function lineOf(event: Logged<Event>, index: number, board: Board): Line | undefined {
  const { rule } = event;
  if (!isFact(event)) return { words: event.text, rule, index };
  const account = accountOf(event, board);
  const face = 'face' in event && event.type !== 'rerolled' ? event.face : undefined;
  const advances = event.type === 'advanced' ? [event] : undefined;
  const blow = event.type === 'monster-attacked' ? event : undefined;
  return account && { words: account, rule, face, blow, advances, isFacing: event.type === 'faced', index };
}

/** Adds a monster to the line of others that went its way. A line that can be changed stays apart. */
function joinAlike(lines: Line[], line: Line, board: Board): boolean {
  const advance = line.advances?.[0];
  if (!advance) return false;
  const place = lines.findIndex(
    ({ advances, amendment }) => !amendment && advances && isSameAdvance(at(advances, 0), advance),
  );
  const alike = lines[place];
  if (!alike?.advances) return false;
  const advances = [...alike.advances, advance];
  lines[place] = { ...alike, advances, words: accountOfAdvances(advances, board) };
  return true;
}

/** The monsters' arrows stay until a hero does something. */
export function haveHeroesBegun(entries: Entries): boolean {
  const last = entries.findLast((entry) =>
    isType(entry, 'monster-phase', 'walk', 'attack', 'seal', 'loot', 'place', 'wound', 'slay', 'correct'),
  );
  return last !== undefined && !isType(last, 'monster-phase');
}

/** Where the newest batch of entries begins: the last thing that a person or a bot did. */
export function latestIndex(entries: Entries): number {
  return entries.findLastIndex(({ by, hold, isAmendment }) => by !== 'app' && !hold && !isAmendment);
}
