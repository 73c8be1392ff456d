/** `--out FILE`, for every command that takes it. */
import { createReadStream } from 'node:fs';
import { access, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';

/** A kind of file, and how each one begins. */
export interface FileKind {
  readonly name: string;
  readonly signature: string;
}

export const PDF: FileKind = { name: 'PDF', signature: '%PDF-' };

/**
 * Writes a new file, or replaces one of the same kind. Whatever stands in the way is found before the work.
 *
 * @param input The file that the command read.
 */
export async function writeOutput(
  file: string,
  kind: FileKind,
  make: () => Promise<Uint8Array | AsyncIterable<Uint8Array>>,
  input?: string,
): Promise<void> {
  const refuse = (error: Error): never => {
    throw new Error(`Cannot write ${file} (${error.message.split(',')[0]}).`);
  };
  await access(dirname(file)).catch(refuse);
  const obstacle = await obstacleAt(file, kind, input).catch(refuse);
  if (obstacle) throw new Error(`Will not overwrite ${file}, as it is ${obstacle}. Choose another --out.`);
  await writeFile(file, await make()).catch((error: NodeJS.ErrnoException) => {
    // What is made in parts can fail between them, for reasons of its own.
    if (!error.syscall) throw error;
    refuse(error);
  });
}

/** Files are told apart by what they are, not by their names, so a link hides nothing. */
async function obstacleAt(file: string, { name, signature }: FileKind, input?: string): Promise<string | undefined> {
  const [old, read] = await Promise.all(
    [file, input].map((path) => path && stat(path, { bigint: true }).catch(() => undefined)),
  );
  if (!old) return undefined;
  if (old.isDirectory()) return 'a folder';
  if (read && read.dev === old.dev && read.ino === old.ino) return 'the file being read';
  // A pipe or an empty file holds nothing to lose.
  if (!old.isFile() || old.size === 0n) return undefined;
  return (await text(createReadStream(file, { end: signature.length - 1 }))) === signature
    ? undefined
    : `not a ${name}`;
}
