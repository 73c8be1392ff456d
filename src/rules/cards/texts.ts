import { GAMES, type GameId } from '../games.ts';
import { isCard, loadCardFormat } from './card-format.ts';

export interface CardText {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

/** Each built-in card's figures and wording as plain text. A game without cards has none. */
export async function loadCardTexts(game: GameId): Promise<CardText[]> {
  if (!GAMES[game].hasCards) return [];
  const cardFormat = await loadCardFormat(game);
  return cardFormat
    .rowsOf(cardFormat.stock)
    .filter((row) => isCard(cardFormat, row))
    .map((row) => ({ id: cardFormat.idOf(row), name: row.name, text: cardFormat.describe(row).join(' ') }));
}
