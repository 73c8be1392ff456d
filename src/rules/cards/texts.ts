import { GAMES, type GameId } from '../games.ts';
import { isCard, loadSheet } from './card-format.ts';

export interface CardText {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

/** Each built-in card's figures and wording as plain text. A game without cards has none. */
export async function loadCardTexts(game: GameId): Promise<CardText[]> {
  if (!GAMES[game].hasCards) return [];
  const sheet = await loadSheet(game);
  return sheet
    .rowsOf(sheet.stock)
    .filter((row) => isCard(sheet, row))
    .map((row) => ({ id: sheet.idOf(row), name: row.name, text: sheet.describe(row).join(' ') }));
}
