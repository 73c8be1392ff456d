/** What a card game supplies to have a gallery, an editor, card files and a balance report. */
import { folded } from '../core/folding.ts';
import { sumBy, tally, unique } from '../core/lists.ts';
import { counted, listed } from '../core/words.ts';
import { GAME_IDS, GAMES, type GameId } from '../games.ts';
import type { Column, Manual } from './columns.ts';
import { ownCellsOf, withOwnColumns } from './own-columns.ts';

/** One line of a card file, read and checked. Its fields are named as the columns are headed. */
export interface Row {
  readonly name: string;
  readonly type: string;
  readonly icon?: string;
  readonly copies?: number;
  readonly text?: string;
}

/** One line of a card file as it is typed, by heading. */
export type Cells = Readonly<Record<string, string>>;

type FieldOf<Union> = Union extends unknown ? keyof Union : never;
type ValueOf<Union, Field> = Union extends unknown ? NonNullable<Union[Field & keyof Union]> : never;

/** A column for every field of every type of row, in the order in which they are written. */
export type Columns<Rows> = { readonly [Field in FieldOf<Rows>]: Column<ValueOf<Rows, Field>> };

/** A cell that is wrong in the light of the rest of its row, or of the set. */
export interface Objection {
  readonly column: string;
  readonly expected: string;
}

/** One of the gallery's filters. */
export interface Facet<Rows = Row> {
  readonly label: string;
  /** A card with no value is left out whenever this filter is used. */
  of(row: Rows): string | number | undefined;
}

/** One way to play a set many times, in the terms of `tableside simulate`. */
export interface Trial {
  readonly label: string;
  readonly sides: number;
  readonly flags: Readonly<Record<string, string>>;
}

export interface Balance<Content = unknown, Rows = Row> {
  /** What the game's rounds are called. */
  readonly round: string;
  /** Whose win rates are shown: "the sides that bought each card". */
  readonly holders: string;
  /** What the simulation calls a card, where that is not its name. */
  heldAs?(row: Rows): string;
  trials(content: Content): Trial[];
}

/** The default export of `<game>/cards/card-format.ts`. */
export interface CardFormat<Content = unknown, Rows extends Row = Row> {
  readonly stock: Content;
  readonly columns: Readonly<Record<string, Column>>;
  /** Types of row that hold a figure of the game and are not cards. */
  readonly settings?: readonly string[];
  readonly facets: readonly Facet<Rows>[];
  readonly balance: Balance<Content, Rows>;
  rowsOf(content: Content): Rows[];
  contentOf(rows: readonly Rows[]): Content;
  /** The card's id in the content. No two rows may share one. */
  idOf(row: Rows): string;
  /** Its figures and generated wording, a sentence or so to a line. */
  describe(row: Rows): string[];
  objections?(row: Rows): Objection[];
  /** What the set needs before it can make a game, each as a sentence. */
  lacks(content: Content): string[];
}

export const CARD_GAMES = GAME_IDS.filter((game) => GAMES[game].hasCards);

export async function loadCardFormat(game: GameId): Promise<CardFormat> {
  return withOwnColumns((await import(`../${game}/cards/card-format.ts`)).default);
}

export function appliesTo({ types }: Column, type: string): boolean {
  return types?.includes(type) ?? true;
}

export function manualsOf({ columns }: CardFormat): Manual[] {
  return unique(Object.values(columns).flatMap(({ control }) => (control.kind === 'notation' ? control.manual : [])));
}

export function isCard(cardFormat: CardFormat, { type }: Pick<Row, 'type'>): boolean {
  return !cardFormat.settings?.includes(type);
}

export function countCards(cardFormat: CardFormat, rows: readonly Pick<Row, 'type' | 'copies'>[]): number {
  return sumBy(rows, (row) => (isCard(cardFormat, row) ? (row.copies ?? 1) : 0));
}

export function valueIn(row: Row, heading: string): unknown {
  return (row as unknown as Record<string, unknown>)[heading];
}

export function cellsOf(cardFormat: CardFormat, row: Row): Cells {
  const cells = Object.fromEntries(
    Object.entries(cardFormat.columns).map(([heading, column]) => {
      const value = valueIn(row, heading);
      const isOff = column.control.kind === 'switch' && appliesTo(column, row.type);
      return [heading, value === undefined ? (isOff ? 'no' : '') : column.write(value)];
    }),
  );
  return { ...cells, ...ownCellsOf(row) };
}

/** Gives a name its commonest spelling among these, so that a capital or a curly apostrophe does not start a second deck. */
export function spellingAmong(names: readonly string[]): (name: string) => string {
  const rarestFirst = [...tally(names)].sort(([, left], [, right]) => left - right);
  const spellings = new Map(rarestFirst.map(([name]) => [folded(name), name]));
  return (name) => spellings.get(folded(name)) ?? name;
}

/** "“Ann”, “Bo”, “Cy” and 4 more". */
export function someOf(names: readonly string[]): string {
  const shown = names.slice(0, names.length > 4 ? 3 : 4).map((name) => `“${name}”`);
  return listed(names.length > shown.length ? [...shown, `${names.length - shown.length} more`] : shown);
}

/** Why a set cannot be played digitally. It can be played if there is nothing to say. */
export function lacksOf(cardFormat: CardFormat, content: unknown): string[] {
  const worded = cardFormat.rowsOf(content).flatMap(({ name, text }) => (text ? name : []));
  const free = `Free wording prints, but cannot be played digitally. Clear the text of ${counted(worded.length, 'card')}: ${someOf(worded)}.`;
  return [...cardFormat.lacks(content), ...(worded.length > 0 ? [free] : [])];
}
