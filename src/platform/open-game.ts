/** The three ways into a session: a new game, a saved one, and a replay. */
import type { AnyMove, Machine } from '../rules/core/contract.ts';
import { positionAt } from '../rules/core/log.ts';
import { Match, type MatchSetup } from '../rules/core/match.ts';
import { Refusal } from '../rules/core/refusal.ts';
import { migrate, SAVE_MIGRATIONS, type Save, summarise } from '../rules/core/save.ts';
import type { GameId } from '../rules/games.ts';
import { askToPersist } from './database.ts';
import { randomId } from './ids.ts';
import { SaveWriter, type StoredSave } from './saves.ts';
import { type Identity, Session } from './session.ts';

export type CreateMachine = (content: never) => Machine;

export function startGame(game: GameId, create: CreateMachine, content: unknown, setup: MatchSetup): Session {
  const identity = { id: randomId(), game, name: '', startedAt: Date.now(), content };
  const session = new Session(identity, Match.start(create(content as never), setup), new SaveWriter());
  void session.store();
  void askToPersist();
  return session;
}

/** Throws a `Refusal` for a save that is damaged or from a newer release, and leaves it untouched. */
export function resumeGame(create: CreateMachine, stored: StoredSave): Session {
  const save = migrate(stored.save, SAVE_MIGRATIONS);
  try {
    const match = new Match<unknown, unknown, AnyMove>(create(save.content as never), save);
    summarise(match.machine, match.state);
    return new Session(identityOf(save), match, new SaveWriter(stored));
  } catch (cause) {
    throw new Refusal('It is damaged, and the rules cannot make sense of it.', { cause });
  }
}

/** A read-only look at a game after so many entries. There is none where the entries no longer replay. */
export function replayOf(session: Session, entryCount: number): Session | undefined {
  const { save, machine } = session;
  const position = positionAt(machine, save, entryCount);
  const entries = save.entries.slice(0, entryCount);
  return position && new Session(identityOf(save), new Match(machine, { ...save, position, entries }));
}

function identityOf({ id, game, name, startedAt, content }: Save): Identity {
  return { id, game: game as GameId, name, startedAt, content };
}
