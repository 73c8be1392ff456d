import { capitalised } from '../../rules/core/words.ts';
import { DIFFICULTIES } from '../../rules/tenefyr/cards/cards.ts';
import type { Drawing } from '../core/drawing.ts';
import type { Piece } from '../core/kit.ts';
import { COLOURS, type Ink } from '../core/palette.ts';
import { type Token, token } from '../core/token.ts';

export const PARTY: Token = { colour: COLOURS.teal, icon: 'meeple', caption: 'Party' };
export const FIRST_PLAYER: Token = { colour: COLOURS.orange, icon: 'card-draw', caption: 'First' };

export function tokenOf(look: Token, ink: Ink): Drawing {
  return token(look, ink, 22);
}

export function tokens(ink: Ink): Piece[] {
  const piece = (id: string, name: string, look: Token): Piece => ({
    id: `${id}-token`,
    name,
    count: 1,
    front: tokenOf(look, ink),
  });
  return [
    piece('party', 'Party token', PARTY),
    piece('first', 'First-player marker', FIRST_PLAYER),
    ...DIFFICULTIES.map((difficulty) =>
      piece(difficulty, `${capitalised(difficulty)} marker`, {
        colour: COLOURS.red,
        icon: 'skull-crossed-bones',
        caption: capitalised(difficulty),
      }),
    ),
  ];
}
