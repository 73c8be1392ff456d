import { albumFor } from '../core/album.ts';
import { albumOf, BACK, type Slot, type Slots, tidied } from '../core/slots.ts';
import { type Content, TERRAIN, TERRAINS } from './engine/content.ts';

function slotsOf({ design }: Content): Slot[] {
  return ([...TERRAINS, BACK] as const).map((id) => {
    const name = id === BACK ? 'Back' : TERRAIN[id].name;
    return { id, title: name, names: [name, `${name}s`, `${name} tile`, `Tile ${name}`], ...design?.tiles[id] };
  });
}

export default {
  noun: 'tile',
  of: slotsOf,
  fill(content, changes, photos) {
    const { design: _, ...figures } = content;
    const tiles = slotsOf(content)
      .map((slot) => [slot.id, tidied(changes.get(slot.id) ?? slot)] as const)
      .filter(([, { picture }]) => picture);
    const album = albumFor(
      tiles.map(([, tile]) => tile),
      [...albumOf(content), ...photos],
    );
    return tiles.length === 0 ? figures : { ...figures, design: { album, tiles: Object.fromEntries(tiles) } };
  },
} satisfies Slots<Content>;
