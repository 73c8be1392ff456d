/** As many markers as the figures in play can need. */
import { sumBy } from '../../rules/core/lists.ts';
import {
  type Box,
  type Content,
  DIFFICULTIES,
  HEROES,
  MARKER_ICONS,
  MAX_RAGE,
  MONSTER_KINDS,
  POWER_UP_IDS,
  POWER_UPS,
} from '../../rules/hexfall/engine/content.ts';
import type { Piece } from '../core/kit.ts';
import { COLOURS, type Ink } from '../core/palette.ts';
import { type Token, token } from '../core/token.ts';
import { trackSquare } from './boards.ts';
import { GAME_COLOUR, HERO_COLOURS, MONSTER_COLOURS } from './colours.ts';

const MARKER_SIZE = 17;
const SPARE_HEARTS = 3;
/** What a wound marker is worth, and the most wounds that it is used for before the next takes over. */
const WOUNDS = [
  { amount: 1, upTo: 2 },
  { amount: 3, upTo: 9 },
  { amount: 10, upTo: Number.POSITIVE_INFINITY },
];

export function markers(box: Box, content: Content, ink: Ink): Piece[] {
  const piece = (id: string, name: string, count: number, look: Token, size = MARKER_SIZE): Piece => ({
    id,
    name,
    count,
    front: token(look, ink, size),
  });
  const { health, rage, shard } = MARKER_ICONS;
  // It covers one square of the longest track, and no more.
  const size = Math.min(MARKER_SIZE, ...box.heroes.map((hero) => Math.floor(trackSquare(content.heroes[hero].health))));
  const wounds = WOUNDS.map(({ amount, upTo }) => {
    const count = sumBy(MONSTER_KINDS, (kind) => {
      const most = Math.max(...DIFFICULTIES.map((difficulty) => content.monsters[difficulty][kind].health)) - 1;
      return box.monsters[kind] * Math.floor(Math.min(most, upTo) / amount);
    });
    const look = { colour: MONSTER_COLOURS.boss, icon: 'bleeding-wound', caption: `−${amount}` };
    return piece(`wound-${amount}`, `Wound marker, ${amount}`, count, look);
  });
  return [
    piece('heart', 'Village heart', box.tiles.village * content.villageHealth + SPARE_HEARTS, {
      colour: COLOURS.red,
      icon: health,
    }),
    ...box.heroes.map((hero) => {
      const look = {
        colour: HERO_COLOURS[hero],
        icon: HEROES[hero].icon,
        caption: size === MARKER_SIZE ? 'Health' : undefined,
      };
      return piece(`${hero}-health`, `${HEROES[hero].name}’s health marker`, 1, look, size);
    }),
    piece('rage', 'Rage marker', MAX_RAGE, { colour: COLOURS.orange, icon: rage, caption: 'Rage' }),
    piece('shard', 'Shard', box.tiles.ruin, { colour: COLOURS.teal, icon: shard, caption: 'Shard' }),
    ...POWER_UP_IDS.map((id) => {
      const { name, icon } = POWER_UPS[id];
      return piece(id, name, box.tiles.ruin, { colour: GAME_COLOUR, icon, caption: name });
    }),
    ...wounds,
  ];
}
