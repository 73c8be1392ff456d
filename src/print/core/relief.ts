/** A picture in relief: outlined, coloured as what it is made of, and lit from the upper left. */
import type { Colour } from './drawing.ts';

export interface Material {
  readonly light: Colour;
  readonly body: Colour;
  readonly shade: Colour;
}

/** In a picture's own units. The lit face is the picture again, moved towards the light and clipped to itself. */
export const RELIEF = {
  ink: '#150d18',
  /** Wide enough to close the gaps between a picture's parts, which become its lines. */
  outline: 38,
  lift: { x: -9, y: -11 },
  light: { x: 190, y: 110, radius: 470 },
  /** How far from the light a material has its own colour, as a share of that radius. */
  body: 0.45,
} as const;

/** Each material's light, body and shade, and the words of the pictures that are made of it. */
const MATERIALS = {
  '#fffbd0 #ffd23f #c9770f':
    'coins money profit crown chalice ring key bell gong ankh lamp lantern horn trumpet lyre harp banjo flute emblem chest time hourglass spark lightning lion griffin sphinx priest wingfoot trophy scarab goggles altar spartan-helmet',
  '#ffffff #cfdcea #687b9e':
    'sword broadsword gladius dagger daggers knife blade sabre axe hatchet mace flail hammer halberd spear trident scythe sawblade arrow helm barbute armor gauntlet knuckles shield anvil anchor gears spanner spade cage guillotine trap lever robot backstab pikeman mirror glass mailed-fist metal-golem-head robot-golem',
  '#e8ffb4 #8fd04a #2c7a3c':
    'frog goblin ogre troll lizardman snake serpent hydra medusa zombie slime goo plant leaf herbs clover poison eel wyvern witch-face cauldron bowman hood flowers',
  '#ffe4bc #cf9556 #7a4422':
    'boar bear horse mammoth minotaur owl eagle stag track boot shirt bag club staff bow crossbow sling whip drum dummy coffin bridge net tree bookshelf door caravel puppet bandit robber harpy village carrion tripwire giant bow-arrow',
  '#fff2e0 #f4bc8e #b0613f': 'face barbarian viking cyclops fist punch biceps ear snatch captain',
  '#ffcdbb #f4493c #8c1430':
    'swords daemon-skull hearts heart healing diamond health tap wound imp daemon dragon crab scorpion enrage cape banner flag troops magnet fangs cultist headshot bowl mushroom executioner-hood jester-hat beads butterfly',
  '#fff8b8 #ffa52e #d63a14':
    'fire fireball flame lava campfire furnace ifrit salamander meditation breath bomb candle fox fire-gem fire-shrine fire-spell-cast octopus',
  '#f0ffff #74d8f4 #2a68b8':
    'wave water waterfall jellyfish fish mermaid ghost spectre haunting djinn tornado steam crystal ball flask pearl pendant invisible-face transparent-slime energy-sword tentacles-skull',
  '#fbe6ff #c58cf2 #6132a8':
    'swirl orb wand portal pentacle star book cover cloak assassin cowled warlock-hood mask bat spider spider-face squid worm eyes eyestalk vampire reaper cat notes cycle cloak-dagger',
  '#f4f1ee #b0aab8 #57506b':
    'rat raven falling wolf direwolf werewolf golem gargoyle stone sphere rocks tombstone graveyard orc stairs gate throne lighthouse',
  '#ffffff #f1e4c3 #a5865e': 'skull web feather nun-face wizard-face',
};

const materials = Object.entries(MATERIALS).map(([colours, words]) => {
  const [light, body, shade] = colours.split(' ') as [Colour, Colour, Colour];
  return { light, body, shade, words: words.split(' ') };
});

/** By its whole name, or else by the last word of it that is known. Anything else is ivory. */
export function materialOf(name: string): Material {
  const known = [name, ...name.split('-').reverse()].flatMap((word) =>
    materials.filter(({ words }) => words.includes(word)),
  );
  return known[0] ?? (materials.at(-1) as Material);
}
