/** A game as a link: the whole game so far, or a challenge to play the same deal. */
import * as v from 'valibot';
import { hash } from '../rules/core/chance.ts';
import { isEqual } from '../rules/core/json.ts';
import { Match, type MatchRecord, type MatchSetup, type Step } from '../rules/core/match.ts';
import { Refusal } from '../rules/core/refusal.ts';
import { FORMAT_VERSION, type Migrations, type Save, summarise } from '../rules/core/save.ts';
import { list } from '../rules/core/schemas.ts';
import { type GameId, loadDefinition } from '../rules/games.ts';
import { AUTHOR, MatchChecker, SETUP_FIELDS, survives, upToDate } from './check.ts';
import { pack, unpack } from './packing.ts';
import { checked, LIMITS } from './untrusted.ts';

export type LinkKind = 'game' | 'challenge';

/** A save that has yet to be given an id and dates on this device. */
export type Arrival = Omit<Save, 'id' | 'startedAt' | 'updatedAt'>;

const LINK_MIGRATIONS: Migrations = {};

const LINK = v.object({
  ...SETUP_FIELDS,
  /** The content, or the fingerprint of a stock one. */
  content: v.unknown(),
  /** Absent from a challenge. The log is left out, since the steps rebuild it. */
  progress: v.optional(
    v.object({ position: v.unknown(), steps: list(v.nullable(v.tuple([AUTHOR, v.unknown()])), 0, LIMITS.entries) }),
  ),
});

/** The same for equal content, whatever the order of its keys. */
export function fingerprint(content: unknown): number {
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)))
      : value;
  return hash(JSON.stringify(content, sorted)) >>> 0;
}

export async function makeLink(save: Save, kind: LinkKind): Promise<string> {
  const { game, mode, options, seed, controllers, byHand, position, entries } = save;
  const { stock } = await loadDefinition(game as GameId);
  const content = isEqual(save.content, stock) ? fingerprint(stock) : save.content;
  const deal = { version: FORMAT_VERSION, game, mode, options, seed, controllers, byHand, content };
  if (kind === 'challenge') return pack({ ...deal, name: 'Challenge', assisted: false });
  const steps = entries.map(({ by, input }): Step => (by === 'app' ? null : [by, input]));
  return pack({ ...deal, name: save.name, assisted: save.assisted, progress: { position, steps } });
}

export async function readLink(packed: string): Promise<Arrival> {
  const { progress, ...link } = checked(LINK, upToDate(await unpack(packed), LINK_MIGRATIONS), 'the link');
  const definition = await loadDefinition(link.game);
  const editions = [definition.stock, ...(definition.earlierStock ?? [])];
  const content =
    typeof link.content === 'number' ? editions.find((stock) => fingerprint(stock) === link.content) : link.content;
  if (content === undefined)
    throw new Refusal('It uses built-in cards from a newer release of Tableside. Update the app to open it.');

  const check = new MatchChecker(definition, link.mode, content);
  const setup = { ...link, options: check.options(link.options) };
  const record = progress ? recordOf(check, setup, progress) : survives(() => Match.start(check.machine, setup).record);
  const summary = summarise(check.machine, record.position.state);
  return { ...link, ...record, assisted: link.assisted, content: check.content, summary };
}

/** The position is the authority. Where the steps no longer lead to it, the game goes on without its log. */
function recordOf(
  check: MatchChecker,
  setup: MatchSetup,
  progress: NonNullable<v.InferOutput<typeof LINK>['progress']>,
): MatchRecord {
  const position = check.position(progress.position);
  const steps = progress.steps.map((step): Step => step && [step[0], check.input(step[1])]);
  const withoutLog = { ...setup, assisted: false, position, entries: [] };
  try {
    const { record } = Match.rebuild(check.machine, setup, steps);
    return isEqual(record.position, position) ? record : withoutLog;
  } catch {
    return withoutLog;
  }
}
