import { inSet, isAmong } from '../../rules/core/design.ts';
import { at } from '../../rules/core/lists.ts';
import {
  type Ability,
  type Card,
  type Content,
  type DungeonCard,
  MIN_HEROES,
  type StageCard,
  type Strength,
} from '../../rules/tenefyr/cards/cards.ts';
import { playableOf } from '../../rules/tenefyr/cards/catalogue.ts';
import { STOCK } from '../../rules/tenefyr/cards/content.ts';
import { SYMBOLS as ICONS } from '../../rules/tenefyr/cards/symbols.ts';
import {
  describeAbility,
  describeBoon,
  describeRule,
  NUMERALS,
  summariseAbility,
  summariseBoon,
  summariseRule,
} from '../../rules/tenefyr/text/wording.ts';
import { type CardFrame, cardFace, type Card as Design, type Panel } from '../core/card.ts';
import { designed, dressed, type Symbols } from '../core/designed.ts';
import type { Drawing } from '../core/drawing.ts';
import type { CardFace, Style } from '../core/kit.ts';
import { looseFaces } from '../core/loose.ts';
import { BLACK, PARCHMENT, TINTS, tinted } from '../core/palette.ts';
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
import { colourOf, sceneOf } from './scenes.ts';
import { TRIM } from './trim.ts';

const SYMBOLS: Symbols = Object.fromEntries(Object.entries(ICONS).map(([keyword, icon]) => [keyword, { icon }]));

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

/** The line under a small face's figure: the whole sentence where it can be read, and otherwise its gist. */
function effectLine(sentence: string, gist: string, { detail }: Style): Figures {
  return detail === 'words' ? { role: 'words', text: sentence } : { role: 'aside', text: gist };
}

/**
 * A card as it is in a hand, which for a dungeon card is its loot, the right way up.
 *
 * @param adds What a small face shows in place of the printed power.
 */
export function heldFace(card: Card, style: Style, adds?: number): Drawing {
  const played = playableOf(card);
  const figures: Figures[] = played ? [{ role: 'main', text: String(adds ?? played.power) }] : [];
  if (played?.ability)
    figures.push(effectLine(describeAbility(played.ability), summariseAbility(played.ability), style));
  else if (!played && card.kind === 'reward')
    figures.push(effectLine(describeBoon(card.boon), summariseBoon(card.boon), style));
  if (card.kind !== 'dungeon') return framed(card, style, figures);
  const scene = dressed({ name: card.loot, icon: card.lootIcon, colour: colourOf(card) }, { colour: card.colour });
  const words = { head: powerPanel(card.power), kind: ['Loot from ', card.name], rules: abilityOf(card) };
  return cardFace(
    { ...scene, ...words, trim: TRIM, badge: style.detail ? undefined : { text: String(card.power) }, figures },
    style,
  );
}

/** A card as it tops a dungeon, with its strength against a party of some size. */
export function enemyFace(card: DungeonCard | StageCard, style: Style, heroes: number): Drawing {
  const { strength, rule } = card;
  const figures: Figures[] = [
    { role: 'main', text: [{ icon: 'round-shield' }, ' ', String(at(strength, heroes - MIN_HEROES))] },
    ...(rule ? [effectLine(describeRule(rule), summariseRule(rule), style)] : []),
  ];
  return framed(card, style, figures);
}

function framed(card: Card, style: Style, figures: readonly Figures[]): Drawing {
  const face = { ...sceneOf(card), trim: TRIM, ...(style.detail ? { figures } : designOf(card, style)) };
  return cardFace(designed(face, card, SYMBOLS, isAmong(card, STOCK.cards) ? '' : undefined), style);
}

export function faceOf(card: Card, style: Style): Drawing {
  if (card.kind === 'stage') return enemyFace(card, style, MIN_HEROES);
  return style.detail ? heldFace(card, style) : framed(card, style, []);
}

export default function faces(content: Content): CardFace[] {
  const cards = content.cards.map(
    (card): CardFace => ({ id: card.id, name: card.name, draw: (style) => faceOf(inSet(card, content), style) }),
  );
  return [...cards, ...looseFaces(content, { symbols: SYMBOLS, framed: [], frameOf: () => ({ trim: TRIM }) })];
}
