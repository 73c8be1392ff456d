/** The table as it is before the first trip. */
import { inSet } from '../../rules/core/design.ts';
import { at, range } from '../../rules/core/lists.ts';
import { capitalised } from '../../rules/core/words.ts';
import { type Card, type Content, cardsOf, type Difficulty, DUNGEON_LEVELS } from '../../rules/tenefyr/cards/cards.ts';
import { DUNGEONS_PER_LEVEL, ENEMIES } from '../../rules/tenefyr/engine/expedition.ts';
import { NUMERALS } from '../../rules/tenefyr/text/wording.ts';
import { cardBack } from '../core/back.ts';
import { withOwnBack } from '../core/designed.ts';
import type { Box, Drawing, Shape } from '../core/drawing.ts';
import { SCREEN_STYLE, type Style } from '../core/kit.ts';
import { miniatureIn } from '../core/miniature.ts';
import { COLOURS } from '../core/palette.ts';
import { centreOf, columnsOf, inset, splitAcross, splitDown } from '../core/shapes.ts';
import { caption, type Heap, laidOut, pile, seatIn, space, TABLE_TOP, tableWith } from '../core/tabletop.ts';
import { faceOf } from './faces.ts';
import { FIRST_PLAYER, PARTY, tokenOf } from './tokens.ts';
import { spaceOn, trackBoard } from './track.ts';
import { BACK } from './trim.ts';

/** @param heroes Two to four. */
export function tableSetUp(
  content: Content,
  heroes: number,
  difficulty: Difficulty = 'normal',
  style: Style = SCREEN_STYLE,
): Drawing {
  const face = (card: Card | undefined): Drawing | undefined => card && faceOf(inSet(card, content), style);
  const [shared, near] = splitDown(TABLE_TOP, 0.63 * TABLE_TOP.height);
  const [dungeons, side] = splitAcross(shared, 0.75 * shared.width);
  const [boss, track] = splitDown(side, 0.45 * side.height);
  const [levels, note] = splitDown(dungeons, -5);

  const back = cardBack(withOwnBack(content, BACK), style);
  const seats = columnsOf(near, heroes).flatMap((box, seat) => {
    const hero = cardsOf(content, 'hero')[seat];
    const skill = face(cardsOf(content, 'skill').find((card) => card.hero === hero?.name));
    const own = [
      pile('Deck', back, 2),
      space(heroes > 3 ? 'Used' : 'Discards'),
      ...(skill ? [pile('Skill', skill)] : []),
      ...(seat === 0 ? [pile('First', tokenOf(FIRST_PLAYER, style.ink))] : []),
    ];
    return seatIn(box, hero?.name ?? `Hero ${seat + 1}`, COLOURS.teal, style.ink, (room) =>
      laidOut(own, room, style.card),
    );
  });
  const shapes = [
    ...laidOut(
      range(DUNGEON_LEVELS).map((index) => levelOf(content, index + 1, face)),
      levels,
      style.card,
      2.12,
    ),
    caption(
      `Two dungeons a level: each is ${ENEMIES} enemies, the top one face up, with a reward on its right`,
      { x: centreOf(note).x, y: note.y - 1.5 },
      note.width,
    ),
    ...laidOut(
      [{ ...pile(`The boss: ${ENEMIES} stages`, face(cardsOf(content, 'stage')[0]), ENEMIES), span: 2 }],
      boss,
      style.card,
    ),
    ...drawTrack(content, difficulty, track, style),
    ...seats,
  ];
  return tableWith(shapes, COLOURS.teal, style.ink);
}

/** Its dungeons, one under the other, each with its reward. */
function levelOf(content: Content, level: number, face: (card?: Card) => Drawing | undefined): Heap {
  const [enemies, rewards] = (['dungeon', 'reward'] as const).map((kind) =>
    cardsOf(content, kind).filter((card) => card.level === level),
  );
  return {
    name: `Level ${at(NUMERALS, level - 1)}`,
    span: 2.05,
    draw: ({ x, y }, card, size) =>
      range(DUNGEONS_PER_LEVEL).flatMap((site) =>
        [pile('', face(enemies?.[site]), 3), pile('', face(rewards?.[site]))].flatMap(({ draw }, side) =>
          draw({ x: x + (side - 0.5) * 1.1 * size.width, y: y + 1.1 * site * size.height }, card, size),
        ),
      ),
  };
}

function drawTrack(content: Content, difficulty: Difficulty, box: Box, { ink }: Style): Shape[] {
  const [room, below] = splitDown(inset(box, 1, 0), -9);
  const board = trackBoard(content, ink);
  const small = miniatureIn(board, room);
  const { x, y } = centreOf(room);
  const start = centreOf(spaceOn(content, content.steps[difficulty]));
  const scale = small.width / board.width;
  const party = miniatureIn(tokenOf(PARTY, ink), { width: 26 * scale, height: 26 * scale });
  const top = y + small.height / 2 + 0.5;
  return [
    small.at({ x, y }),
    party.at({ x: x + (start.x - board.width / 2) * scale, y: y + (start.y - board.height / 2) * scale }, 12),
    caption(`The party token on ${capitalised(difficulty)},`, { x, y: top }, below.width),
    caption(`${content.steps[difficulty]} steps from the skull`, { x, y: top + 3.4 }, below.width),
  ];
}
