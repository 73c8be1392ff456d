/** A game as a link: the whole game so far, or a challenge to play the same deal. */
import * as v from 'valibot';
import { hash } from '../rules/core/chance.ts';
import { isFact } from '../rules/core/events.ts';
import { isEqual } from '../rules/core/json.ts';
import type { Entry } from '../rules/core/log.ts';
import { type Act, Match, type MatchRecord, type MatchSetup } from '../rules/core/match.ts';
import { Refusal } from '../rules/core/refusal.ts';
import { FORMAT_VERSION, type Save, summarise } from '../rules/core/save.ts';
import { list } from '../rules/core/schemas.ts';
import { type GameId, loadDefinition } from '../rules/games.ts';
import { AUTHOR, COUNT, ID, LABEL, MatchChecker, RESEATING, SETUP_FIELDS, survives, upToDate, WORDS } from './check.ts';
import { LIMITS } from './limits.ts';
import { LINK_MIGRATIONS } from './migrations.ts';
import { pack, unpack } from './packing.ts';
import { checked } from './untrusted.ts';
import { inWords } from './words.ts';

export type LinkKind = 'game' | 'challenge';

/** A save that has yet to be given its dates on this device and, if it is a new game, its id. */
export type Arrival = Omit<Save, 'id' | 'startedAt' | 'updatedAt'> & {
  readonly id?: string;
  readonly isChallenge: boolean;
};

/** An entry at its shortest. What the app did by itself is `null`, as it can be worked out again. */
const STEP = v.nullable(v.tuple([AUTHOR, v.unknown(), v.optional(RESEATING)]));

const PROGRESS = v.object({
  position: v.unknown(),
  steps: list(STEP, 0, LIMITS.entries),
  /** Each step's label and lines, for when the steps no longer give them. */
  told: v.optional(list(v.tuple([LABEL, list(WORDS, 0, 2000)]), 0, LIMITS.entries)),
});

const LINK = v.object({
  ...SETUP_FIELDS,
  /** A game that is handed over stays the same game. */
  id: v.optional(ID),
  revision: v.optional(COUNT),
  /** The content, or the fingerprint of a stock one. */
  content: v.unknown(),
  /** Absent from a challenge. */
  progress: v.optional(PROGRESS),
});

const LOST_LOG: Omit<Entry, 'id'> = {
  by: 'app',
  label: 'Earlier moves',
  events: [
    {
      text: 'This link was made under other rules. The game stands as it did, but the moves that led here cannot be shown.',
      rule: '',
    },
  ],
};

/** The same for equal content, whatever the order of its keys. */
export function fingerprint(content: unknown): number {
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)))
      : value;
  return hash(JSON.stringify(content, sorted)) >>> 0;
}

/** @param address What comes before the game in the link. */
export async function makeLink(save: Save, kind: LinkKind, address = ''): Promise<string> {
  const linkTo = async (value: unknown): Promise<string> => address + (await pack(value));
  const { game, mode, options, seed, controllers, byHand, position, entries } = save;
  const definition = await loadDefinition(game as GameId);
  const content = isEqual(save.content, definition.stock) ? fingerprint(definition.stock) : save.content;
  const deal = { version: FORMAT_VERSION, game, mode, options, seed, controllers, byHand, content };
  if (kind === 'challenge')
    return linkTo({ ...deal, options: definition.unnamed(options, save.content), name: 'Challenge', assisted: false });

  const whole = { ...deal, id: save.id, revision: save.revision, name: save.name, assisted: save.assisted };
  const steps = entries.map(({ by, input = null, reseating }) => {
    if (by === 'app') return null;
    return reseating ? [by, input, reseating] : [by, input];
  });
  const short = await linkTo({ ...whole, progress: { position, steps } });
  const told = inWords(definition[mode].create(save.content), save).map(({ label, events }) => [label, events]);
  const long = await linkTo({ ...whole, progress: { position, steps, told } }).catch(() => short);
  // The words go too, unless they would cost the link its QR code and the steps can give them again.
  const costsQr = short.length <= LIMITS.qrCharacters && long.length > LIMITS.qrCharacters;
  return costsQr && entries.every(({ events }) => events.every(isFact)) ? short : long;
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
  const summary = summarise(check.machine, record);
  return {
    ...link,
    ...record,
    assisted: link.assisted,
    revision: link.revision ?? record.entries.length,
    isChallenge: !progress,
    content: check.content,
    summary,
  };
}

/** The position is the authority. Where the steps no longer lead to it, the log is what words there are. */
function recordOf(check: MatchChecker, setup: MatchSetup, progress: v.InferOutput<typeof PROGRESS>): MatchRecord {
  const position = check.position(progress.position);
  const acts = progress.steps.map((step): Act => {
    const [by, input, reseating] = step ?? ['app', null];
    return { by, ...(input !== null && { input: check.input(input) }), ...(reseating && { reseating }) };
  });
  const rebuilt = rebuiltFrom(check, setup, acts);
  if (rebuilt && isEqual(rebuilt.position, position)) return rebuilt;

  const told = progress.told?.map(([label, events], index) => ({ by: 'app' as const, ...acts[index], label, events }));
  const entries = (told ?? [LOST_LOG]).map((entry, index) => ({ ...entry, id: index + 1 }));
  return { ...setup, assisted: false, lastId: entries.length, position, entries };
}

function rebuiltFrom({ machine }: MatchChecker, setup: MatchSetup, acts: readonly Act[]): MatchRecord | undefined {
  try {
    return Match.rebuild(machine, setup, acts).record;
  } catch {
    return undefined;
  }
}
