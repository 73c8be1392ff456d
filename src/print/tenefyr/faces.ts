import { at } from '../../rules/core/lists.ts';
import {
  type Ability,
  type Card,
  type Content,
  type DungeonCard,
  MIN_HEROES,
  type Strength,
  slug,
} from '../../rules/tenefyr/cards/cards.ts';
import {
  describeAbility,
  describeBoon,
  describeRule,
  NUMERALS,
  summariseAbility,
} from '../../rules/tenefyr/text/wording.ts';
import { type CardFrame, cardFace, type Card as Design, type Panel } from '../core/card.ts';
import type { Colour, Drawing } from '../core/drawing.ts';
import type { CardFace, Style } from '../core/kit.ts';
import { BLACK, COLOURS, PARCHMENT, TINTS, tinted } from '../core/palette.ts';
import type { Scene } from '../core/scene.ts';
import {
  boxAround,
  centreOf,
  circle,
  columnsOf,
  inset,
  lineAbove,
  picture,
  rectangle,
  splitAcross,
  splitDown,
  turned,
} from '../core/shapes.ts';
import type { Figures } from '../core/small-card.ts';
import { heightOf, label, type Rich, SMALLEST_POINTS, text } from '../core/text.ts';
import { TRIM } from './trim.ts';

export const LEVEL_COLOURS = [COLOURS.green, COLOURS.teal, COLOURS.blue, COLOURS.violet, COLOURS.plum];

export function colourOf(card: Card): Colour {
  switch (card.kind) {
    case 'dungeon':
      return at(LEVEL_COLOURS, card.level - 1);
    case 'reward':
      return COLOURS.gold;
    case 'stage':
      return COLOURS.red;
    case 'skill':
      return COLOURS.orange;
    case 'hero':
      return COLOURS.brown;
    case 'basic':
      return COLOURS.slate;
  }
}

function strengths(strength: Strength): Panel {
  return {
    height: ({ scale }) => 10 * scale,
    draw: (box, { scale, padding, palette }) =>
      columnsOf(inset(box, padding, 0), strength.length).flatMap((column, index) => {
        const [party, figure] = splitAcross(column, 0.48 * column.width);
        return [
          text([{ icon: 'meeple' }, String(index + MIN_HEROES)], party, {
            points: 9.5 * scale,
            colour: palette.muted,
            align: 'right',
          }),
          text(String(at(strength, index)), inset(figure, 0.5 * scale, 0), { font: 'bold', points: 19 * scale }),
        ];
      }),
  };
}

const DISC = 8.4;
const NAME_MARGIN = 1.4;
/** The most of a card's inner height that the loot may take, and its name. */
const MOST_LOOT = 0.55;
const MOST_LOOT_NAME = 0.33;

/** Upside down, so that it reads when the card is turned round. Its power is then at the top left, as on every card in a hand. */
function lootEnd({ loot, lootIcon, power, ability }: DungeonCard, { card }: Style): Panel {
  const [usual, artWidth] = ability ? [card.width < 50 ? 25 : 19, 8] : [19, 12];
  const nameHeight = ({ inner, padding, scale }: CardFrame): number => {
    const width = inner.width - 2 * padding - (DISC + artWidth + 2 * NAME_MARGIN) * scale;
    const needed = heightOf(loot, width, { font: 'title', points: SMALLEST_POINTS });
    return Math.max(DISC * scale, Math.min(MOST_LOOT_NAME * inner.height, needed));
  };
  return {
    height(frame) {
      const { inner, padding, scale } = frame;
      const words = heightOf(ability ? describeAbility(ability) : '', inner.width - 2 * padding, {
        points: SMALLEST_POINTS,
      });
      return Math.min(MOST_LOOT * inner.height, Math.max(usual * scale, nameHeight(frame) + words + 2.4 * scale));
    },
    draw(box, frame) {
      const { scale, padding, radius, palette, ink } = frame;
      const inner = inset(box, padding, 1.2 * scale);
      const [top, words] = splitDown(inner, ability ? nameHeight(frame) : inner.height);
      const [disc, rest] = splitAcross(top, DISC * scale);
      const [name, art] = splitAcross(rest, -artWidth * scale);
      const shapes = [
        circle(centreOf(disc), disc.width, tinted(BLACK, ink)),
        label(String(power), boxAround(centreOf(disc), disc.width), {
          points: 16 * scale,
          colour: ink === 'full' ? PARCHMENT : BLACK,
        }),
        text(loot, inset(name, NAME_MARGIN * scale, 0), { font: 'title', points: 12.5 * scale }),
        picture(lootIcon, centreOf(art), art.width, palette.deep),
        ...(ability ? [text(describeAbility(ability), words, { points: Math.max(SMALLEST_POINTS, 9.5 * scale) })] : []),
      ];
      return [
        ...(ink === 'full' ? [rectangle(box, { fill: TINTS.sand }, 0, radius)] : []),
        lineAbove(box, { stroke: palette.deep, weight: 0.7 * scale }),
        turned(shapes, centreOf(box), 180),
      ];
    },
  };
}

function powerPanel(power: number): Panel {
  return {
    height: ({ scale }) => 12 * scale,
    draw: (box, { scale }) => [label(`Power ${power}`, box, { font: 'title', points: 20 * scale })],
  };
}

function abilityOf({ ability }: { ability?: Ability }): Rich[] {
  return ability ? [describeAbility(ability)] : [];
}

function designOf(card: Card, style: Style): Partial<Design> {
  const levelBadge = (level: number): Design['badge'] => ({ text: at(NUMERALS, level - 1), tint: TINTS.teal });
  switch (card.kind) {
    case 'dungeon':
    case 'stage': {
      const enemy = { head: strengths(card.strength), rules: card.rule ? [describeRule(card.rule)] : [] };
      if (card.kind === 'dungeon') return { ...enemy, badge: levelBadge(card.level), foot: lootEnd(card, style) };
      return { ...enemy, kind: [card.boss, ' · boss stage'], emblem: 'skull-crossed-bones' };
    }
    case 'reward': {
      const rules = [describeBoon(card.boon), ...abilityOf(card)];
      const head = card.boon.type === 'treasure' ? powerPanel(card.boon.amount) : undefined;
      return { badge: levelBadge(card.level), emblem: 'open-treasure-chest', head, kind: 'Reward', rules };
    }
    default: {
      const kind =
        card.kind === 'skill'
          ? [card.hero, '’s skill · once a trip']
          : card.kind === 'hero'
            ? 'Hero card'
            : 'Basic card';
      const use = card.kind === 'skill' ? ['Play it with a hand that you keep.'] : [];
      return {
        badge: { text: String(card.power) },
        head: powerPanel(card.power),
        kind,
        rules: [...abilityOf(card), ...use],
      };
    }
  }
}

/** A small face shows what a card does in a hand, which for a dungeon card is its loot end. */
function heldFace(card: Card, style: Style): Drawing {
  const isLoot = card.kind === 'dungeon';
  const power =
    'power' in card
      ? card.power
      : card.kind === 'reward' && card.boon.type === 'treasure'
        ? card.boon.amount
        : undefined;
  const ability = 'ability' in card ? card.ability : undefined;
  const figures: Figures[] = [
    { role: 'main', text: String(power ?? '') },
    style.detail === 'words' || !ability
      ? {
          role: 'words',
          text: ability
            ? describeAbility(ability)
            : card.kind === 'reward' && power === undefined
              ? describeBoon(card.boon)
              : '',
        }
      : { role: 'aside', text: summariseAbility(ability) },
  ];
  const picture = isLoot ? { name: card.loot, icon: card.lootIcon } : { name: card.name, icon: card.icon };
  return cardFace(
    { ...picture, colour: colourOf(card), trim: TRIM, figures: figures.filter(({ text }) => text.length > 0) },
    style,
  );
}

export function sceneOf(card: Card): Scene {
  const isFoe = card.kind === 'dungeon' || card.kind === 'stage';
  return {
    name: card.name,
    icon: card.icon,
    colour: colourOf(card),
    terrains: isFoe ? ['cave', 'graves', 'walls', 'peaks'] : undefined,
  };
}

export function faceOf(card: Card, style: Style): Drawing {
  if (style.detail) return heldFace(card, style);
  const { rules = [], ...design } = designOf(card, style);
  return cardFace(
    {
      ...sceneOf(card),
      trim: TRIM,
      ...design,
      rules: [...rules, ...(card.text ? [card.text] : [])],
    },
    style,
  );
}

/** By the id that a name gives today, as the gallery asks for them: a stored set's ids may be of an older form. */
export default function faces({ cards }: Content): CardFace[] {
  return cards.map((card) => ({ id: slug(card.name), name: card.name, draw: (style) => faceOf(card, style) }));
}
