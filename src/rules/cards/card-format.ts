/** What a card game supplies to have a gallery, an editor, card files and a balance report. */
import type { Look, LooseCard, Named, Reason } from '../core/design.ts';
import { folded } from '../core/folding.ts';
import { sumBy, tally, unique } from '../core/lists.ts';
import { listed } from '../core/words.ts';
import { GAME_IDS, GAMES, type GameId } from '../games.ts';
import type { Column, Manual } from './columns.ts';
import { withLooseRows } from './loose.ts';
import { ownCellsOf, withOwnColumns } from './own-columns.ts';

/** One line of a card file, read and checked. Its fields are named as the columns are headed. */
export interface Row extends Named, Look {
  readonly type: string;
  readonly icon?: string;
  readonly copies?: number;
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

export interface Balance<Content = unknown> {
  /** What the game's rounds are called. */
  readonly round: string;
  /** Whose win rates are shown: "the sides that bought each card". */
  readonly holders: string;
  trials(content: Content): Trial[];
}

/** The default export of `<game>/cards/card-format.ts`. */
export interface CardFormat<Content = unknown, Rows extends Row = Row> {
  readonly stock: Content;
  readonly columns: Readonly<Record<string, Column>>;
  /** Types of row that hold a figure of the game and are not cards. */
  readonly settings?: readonly string[];
  /** The picture of a card that is of none of the game's types. */
  readonly emblem: string;
  /** What a designer may put in braces: `{2 gold}`. */
  readonly keywords: readonly string[];
  readonly facets: readonly Facet<Rows>[];
  readonly balance: Balance<Content>;
  rowsOf(content: Content): Rows[];
  contentOf(rows: readonly Rows[]): Content;
  /** The card's id in the content. No two rows may share one. */
  idOf(row: Rows): string;
  /** Its figures and generated wording, a sentence or so to a line. */
  describe(row: Rows, among?: readonly Row[]): string[];
  objections?(row: Rows): Objection[];
  /** Why a card that is in order still cannot be played. */
  reasons?(row: Rows): Reason[];
  /** What a set's playable cards need before they can make a game, each as a sentence. */
  lacks(content: Content): string[];
  /** The same for each deck that a game can do without. */
  shortfalls?(content: Content): string[];
}

export const CARD_GAMES = GAME_IDS.filter((game) => GAMES[game].hasCards);

export async function loadCardFormat(game: GameId): Promise<CardFormat> {
  return withOwnColumns(withLooseRows((await import(`../${game}/cards/card-format.ts`)).default));
}

export function appliesTo({ types }: Column, type: string): boolean {
  return types?.includes(type) ?? true;
}

export function manualsOf({ columns }: CardFormat): Manual[] {
  return unique(Object.values(columns).flatMap(({ control }) => (control.kind === 'notation' ? control.manual : [])));
}

export function typesOf({ columns }: CardFormat): readonly string[] {
  return columns.type?.control.kind === 'choice' ? columns.type.control.choices : [];
}

export function isLoose(row: Row): row is LooseCard {
  return 'typed' in row;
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
      const isOff = column.control.kind === 'switch' && !isLoose(row) && appliesTo(column, row.type);
      return [heading, value === undefined ? (isOff ? 'no' : '') : column.write(value)];
    }),
  );
  return { ...cells, ...(isLoose(row) && row.typed), ...ownCellsOf(row) };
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
