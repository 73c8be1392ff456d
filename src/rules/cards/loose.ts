/** Rows that fit none of a game's kinds of card. The game never sees them: they lie beside its cards. */
import type { Designed } from '../core/design.ts';
import { plainLinesOf } from '../core/markup.ts';
import { capitalised } from '../core/words.ts';
import { type CardFormat, cellsOf, isLoose, type Row } from './card-format.ts';

/** The same format, carrying loose rows between rows and content. A set that has none gains no field. */
export function withLooseRows(cardFormat: CardFormat<Designed>): CardFormat<Designed> {
  return {
    ...cardFormat,
    facets: cardFormat.facets.map(({ label, of }) => ({
      label,
      of: (row) =>
        isLoose(row) ? capitalised(cellsOf(cardFormat, row)[label.toLowerCase()] ?? '') || undefined : of(row),
    })),
    rowsOf(content) {
      const rows: Row[] = cardFormat.rowsOf(content);
      for (const { place, id, ...row } of content.loose ?? [])
        rows.splice(place, 0, id === cardFormat.idOf(row) ? row : { ...row, id });
      return rows;
    },
    contentOf(rows) {
      const loose = rows.flatMap((row, place) => (isLoose(row) ? { ...row, id: cardFormat.idOf(row), place } : []));
      const content = cardFormat.contentOf(rows.filter((row) => !isLoose(row)));
      return loose.length > 0 ? { ...content, loose } : content;
    },
    describe(row, among) {
      if (!isLoose(row)) return cardFormat.describe(row, among);
      const figures = Object.entries(row.typed).map(([key, cell]) => `${capitalised(key)}: ${row.words[key] ?? cell}`);
      const words = [row.wording, row.text].flatMap((wording) => plainLinesOf(wording, cardFormat.keywords));
      return [...(row.type ? [`${capitalised(row.type)}.`] : []), ...figures, ...words];
    },
  };
}
