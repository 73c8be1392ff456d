/** The three ways into a session on this device: a new game, a saved one, and a replay. */
import type { Bots, Outlook } from '../host/bots.ts';
import type { Connection } from '../host/connection.ts';
import { Host, type Identity, type Services } from '../host/host.ts';
import type { Machine } from '../rules/core/contract.ts';
import { Match, type MatchSetup } from '../rules/core/match.ts';
import { Refusal } from '../rules/core/refusal.ts';
import { type Save, summarise } from '../rules/core/save.ts';
import type { GameId } from '../rules/games.ts';
import type { BotService } from './bots.worker.ts';
import { askToPersist } from './database.ts';
import { randomId } from './ids.ts';
import { PACES, pace } from './preferences.ts';
import { SaveWriter } from './save-writer.ts';
import { Session } from './session.ts';
import { onClaimed } from './tabs.ts';
import type { Ask } from './workers.ts';

export type CreateMachine = (content: never) => Machine;
export type Setup<Options = unknown> = MatchSetup<Options> & Pick<Save, 'series'>;

/** What lies behind each session on this device, for a table that comes to share it. */
export const hosts = new WeakMap<Session, { readonly host: Host; readonly home: Connection }>();

const botsFor = async ({ saveId }: Outlook): Promise<Ask<BotService>> => (await import('./bots.ts')).askBotsIn(saveId);

export const BOTS: Bots = {
  choose: async (level, question) => (await botsFor(question))((bots) => bots.choose(level, question)),
  hint: async (question) => (await botsFor(question))((bots) => bots.hint(question)),
  odds: async (outlook) => (await botsFor(outlook))((bots) => bots.odds(outlook)),
};

function servicesOf(writer: SaveWriter): Services {
  return { store: (save) => writer.write(save), bots: BOTS, pace: () => PACES[pace.peek()] };
}

/** Each of these games runs until its `leaving` signal is aborted. */
export function startGame(
  game: GameId,
  create: CreateMachine,
  content: unknown,
  { series, ...setup }: Setup,
  leaving: AbortSignal,
): Session {
  const identity = { id: randomId(), game, name: '', startedAt: Date.now(), content, revision: 0, series };
  const writer = new SaveWriter();
  const host = new Host(identity, Match.start(create(content as never), setup), servicesOf(writer));
  void host.store();
  void askToPersist();
  return run(host, writer, leaving);
}

/** Throws a `Refusal` for a save that is damaged, and leaves it untouched. */
export function resumeGame(create: CreateMachine, save: Save, writer: SaveWriter, leaving: AbortSignal): Session {
  return run(hostOf(create, save, writer), writer, leaving);
}

export async function replayGame(create: CreateMachine, save: Save): Promise<Session> {
  const { replayLink } = await import('../host/replay.ts');
  const host = hostOf(create, save, new SaveWriter());
  return new Session(replayLink(host), host.match.machine);
}

function hostOf(create: CreateMachine, save: Save, writer: SaveWriter): Host {
  const { id, game, name, startedAt, content, revision, series, intents } = save;
  const identity: Identity = { id, game: game as GameId, name, startedAt, content, revision, series, intents };
  try {
    const match = new Match(create(content as never), save);
    summarise(match.machine, save);
    return new Host(identity, match, servicesOf(writer));
  } catch (cause) {
    throw new Refusal('It is damaged, and the rules cannot make sense of it.', { cause });
  }
}

function run(host: Host, writer: SaveWriter, leaving: AbortSignal): Session {
  const home = host.connect();
  const session = new Session(home, host.match.machine);
  hosts.set(session, { host, home });
  onClaimed(host.identity.id, () => host.letGo(), leaving);
  // A page that Back brings out of the browser's cache has missed that word, and may show a game long overtaken.
  globalThis.addEventListener?.(
    'pageshow',
    async ({ persisted }) => persisted && (await writer.hasLost(host.identity.id)) && location.reload(),
    { signal: leaving },
  );
  leaving.addEventListener('abort', () => host.stop());
  host.start();
  return session;
}
