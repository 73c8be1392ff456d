/** `--cards FILE` and how to read it, for every command that takes one. */

import { createReadStream } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { type CardZip, readCardZip } from '../photos/card-zip.ts';
import { isZip } from '../photos/set-zip.ts';
import { loadEveryPicture } from '../print/art.ts';
import { type CardFormat, loadCardFormat } from '../rules/cards/card-format.ts';
import { type Matches, OWN } from '../rules/cards/matching.ts';
import { playableOf, printOnlyNotes } from '../rules/cards/playing.ts';
import { headingCalled, type Part, readSet } from '../rules/cards/read.ts';
import { quoted } from '../rules/cards/rows.ts';
import { type FileSheet, MAX_FILE_BYTES, sheetsIn, sheetsOfCards } from '../rules/cards/sheets.ts';
import { contentWith } from '../rules/cards/slots.ts';
import { PHOTO_LIMITS } from '../rules/core/album.ts';
import { DESIGN_LIMITS } from '../rules/core/design.ts';
import { folded } from '../rules/core/folding.ts';
import { at } from '../rules/core/lists.ts';
import { listed } from '../rules/core/words.ts';
import { GAMES, type GameId, loadDefinition } from '../rules/games.ts';

type Pair = readonly [left: string, right: string];

/** The flags that `withCardFileOptions` adds. */
export interface CardFileSettings {
  sheet?: string;
  column?: Pair[];
  only?: Pair[];
  designer?: string;
}

export interface Arrival {
  readonly content: unknown;
  /** Those that came in its zip, still unread. */
  readonly pictures: CardZip['pictures'];
}

const UNREADABLE: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was refused',
};

function pairs(example: string): (typed: string, earlier?: Pair[]) => Pair[] {
  return (typed, earlier = []) => {
    const [, left, right] = /^([^=]+)=(.*)$/s.exec(typed) ?? [];
    if (left === undefined || right === undefined) throw new InvalidArgumentError(`Write it as in ${example}.`);
    return [...earlier, [left.trim(), right.trim()]];
  };
}

function designerLine(typed: string): string {
  if (typed.length > DESIGN_LIMITS.line)
    throw new InvalidArgumentError(`It may have ${DESIGN_LIMITS.line} characters.`);
  return typed.trim();
}

export function withCardFileOptions(command: Command): Command {
  return command
    .option('--sheet <name>', 'which sheet of a workbook has the cards')
    .option('--column <ours=yours>', `read your column as one of ours, or as “${OWN}”; repeatable`, pairs('copies=Qty'))
    .option('--only <heading=value>', 'take only the rows that have this cell; repeatable', pairs('"Set=Base"'))
    .option('--designer <line>', 'the line at the foot of your own cards', designerLine);
}

/** One byte past the limit is enough to refuse a file of any size. */
async function bytesOf(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of createReadStream(file, { fd: file === '-' ? 0 : undefined })) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > (isZip(file, at(chunks, 0)) ? PHOTO_LIMITS.zipBytes : MAX_FILE_BYTES)) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${file}: ${UNREADABLE[code] ?? message}.`);
  }
  return Buffer.concat(chunks);
}

async function opened(game: GameId, file: string): Promise<CardZip> {
  const bytes = await bytesOf(file);
  return isZip(file, bytes) ? readCardZip(bytes, game) : { sheets: await sheetsIn(bytes), pictures: [] };
}

function sheetCalled(cardFormat: CardFormat, sheets: readonly FileSheet[], wanted?: string): FileSheet {
  const namesOf = (some: readonly FileSheet[]): string =>
    listed(
      some.map(({ name }) => quoted(name)),
      'or',
    );
  const found =
    wanted === undefined
      ? sheetsOfCards(cardFormat, sheets)
      : sheets.filter(({ name }) => folded(name) === folded(wanted));
  if (found.length > 1) throw new Error(`Several sheets have cards. Choose ${namesOf(found)} with --sheet.`);
  if (found.length === 0 && !at(sheets, 0).name) throw new Error('--sheet is for a workbook, and this is a CSV file.');
  if (found.length === 0)
    throw new Error(`There is no sheet called ${quoted(wanted ?? '')}. Choose ${namesOf(sheets)}.`);
  if (sheets.length > 1 && wanted === undefined) console.error(`note: Read the sheet ${namesOf(found)}.`);
  return at(found, 0);
}

function matchesOf({ columns }: CardFormat, chosen: readonly Pair[]): Matches {
  const keys = [...Object.keys(columns), OWN];
  const unknown = chosen.find(([ours]) => !keys.includes(folded(ours)));
  if (unknown) throw new Error(`The game has no column ${quoted(unknown[0])}. Before “=”, give ${listed(keys, 'or')}.`);
  return Object.fromEntries(chosen.map(([ours, yours]) => [folded(yours), folded(ours)]));
}

/** The set in a card file, or the built-in one. A file with faults throws an error that holds each of them. */
export async function setFrom(game: GameId, file?: string, settings: CardFileSettings = {}): Promise<Arrival> {
  const { sheet, column = [], only = [], designer } = settings;
  if (file === undefined) {
    if (sheet || designer || column.length + only.length > 0)
      throw new Error('--sheet, --column, --only and --designer are for a card file, and none was given.');
    return {
      content: (await (GAMES[game].hasCards ? loadCardFormat(game) : loadDefinition(game))).stock,
      pictures: [],
    };
  }
  if (!GAMES[game].hasCards) throw new Error(`${GAMES[game].title} has no cards.`);
  const cardFormat = await loadCardFormat(game);
  const art = await loadEveryPicture();
  const { sheets, design, pictures } = await opened(game, file);
  const { source } = sheetCalled(cardFormat, sheets, sheet);
  const { rows, faults, remarks, headings } = readSet(cardFormat, source, Object.keys(art), {
    matches: matchesOf(cardFormat, column),
    only: only.map(([heading, value]): Part => ({ heading, value })),
  });
  for (const [, yours] of headings.length > 0 ? column : []) headingCalled(headings, yours);
  if (faults.length > 0) throw new AggregateError(faults, faults.join(' '));
  for (const remark of [...remarks, ...printOnlyNotes(cardFormat, rows)]) console.error(`note: ${remark}`);
  return { content: contentWith(cardFormat, rows, { ...design, ...(designer && { designer }) }), pictures };
}

export async function contentFrom(game: GameId, file?: string, settings?: CardFileSettings): Promise<unknown> {
  return (await setFrom(game, file, settings)).content;
}

/** The same, refusing a set that cannot make a game, or can only without cards that were not to be left out. */
export async function playableContentFrom(
  game: GameId,
  file?: string,
  settings: CardFileSettings & { leaveOut?: boolean } = {},
): Promise<unknown> {
  const whole = await contentFrom(game, file, settings);
  if (file === undefined) return whole;
  const { content, lacks, leftOut } = playableOf(await loadCardFormat(game), whole);
  if (lacks.length > 0) throw new Error(`This set cannot be played. ${lacks.join(' ')}`);
  if (leftOut.length > 0 && !settings.leaveOut)
    throw new Error('This set cannot be played whole. Add --leave-out to play without the cards that only print.');
  return content;
}
