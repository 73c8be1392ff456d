/** `--cards FILE`, for every command that takes it. */
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { lacksOf, loadCardFormat } from '../rules/cards/card-format.ts';
import { MAX_BYTES } from '../rules/cards/csv.ts';
import { readSet } from '../rules/cards/read.ts';
import { GAMES, type GameId, loadDefinition } from '../rules/games.ts';

const UNREADABLE: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was refused',
};

/** One byte past the limit is enough to refuse a file of any size. */
async function bytesOf(file: string): Promise<Uint8Array> {
  const stream = createReadStream(file, { end: MAX_BYTES, fd: file === '-' ? 0 : undefined });
  return buffer(stream).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Cannot read ${file}: ${UNREADABLE[error.code ?? ''] ?? error.message}.`);
  });
}

/** The set in a card file, or the built-in one. A file with faults throws an error that holds each of them. */
export async function contentFrom(game: GameId, file?: string): Promise<unknown> {
  if (file === undefined) return (await (GAMES[game].hasCards ? loadCardFormat(game) : loadDefinition(game))).stock;
  if (!GAMES[game].hasCards) throw new Error(`${GAMES[game].title} has no cards.`);
  const cardFormat = await loadCardFormat(game);
  const art = JSON.parse(await readFile(new URL(`../art/${game}.json`, import.meta.url), 'utf8'));
  const { rows, faults, remarks } = readSet(cardFormat, await bytesOf(file), Object.keys(art));
  if (faults.length > 0) throw new AggregateError(faults, faults.join(' '));
  for (const remark of remarks) console.error(`note: ${remark}`);
  return cardFormat.contentOf(rows);
}

/** The same, refusing a set that cannot make a game. */
export async function playableContentFrom(game: GameId, file?: string): Promise<unknown> {
  const content = await contentFrom(game, file);
  const lacks = file === undefined ? [] : lacksOf(await loadCardFormat(game), content);
  if (lacks.length > 0) throw new Error(`This set cannot be played. ${lacks.join(' ')}`);
  return content;
}
