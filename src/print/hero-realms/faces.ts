import { at } from '../../rules/core/lists.ts';
import {
  type Ability,
  type Card,
  type Clause,
  type Content,
  type Effect,
  type Faction,
  homeOf,
  isGain,
  type Option,
  type Resource,
  SLOTS,
} from '../../rules/hero-realms/cards/cards.ts';
import { FACTION_ICONS, RESOURCE_ICONS } from '../../rules/hero-realms/cards/symbols.ts';
import {
  describeClause,
  headingOf,
  kindOf,
  partsOfGain,
  shortName,
  splitOption,
} from '../../rules/hero-realms/text/wording.ts';
import { cardFace } from '../core/card.ts';
import type { Colour, Drawing } from '../core/drawing.ts';
import type { CardFace, Style } from '../core/kit.ts';
import { COLOURS } from '../core/palette.ts';
import type { Figures } from '../core/small-card.ts';
import type { Terrain } from '../core/terrain.ts';
import type { Rich, Run } from '../core/text.ts';
import { TRIM } from './trim.ts';

export const FACTION_COLOURS: Readonly<Record<Faction, Colour>> = {
  imperial: COLOURS.gold,
  guild: COLOURS.blue,
  necros: COLOURS.red,
  wild: COLOURS.green,
};

const RESOURCE_COLOURS: Readonly<Record<Resource, Colour>> = {
  gold: COLOURS.gold,
  combat: COLOURS.red,
  health: COLOURS.green,
};

const TERRAINS: Readonly<Record<Faction, readonly Terrain[]>> = {
  imperial: ['walls', 'hills', 'peaks'],
  guild: ['roofs', 'sea', 'walls'],
  necros: ['graves', 'cave', 'peaks'],
  wild: ['pines', 'hills', 'peaks'],
};

const KEYWORDS: Readonly<Record<Exclude<Effect['kind'], Resource>, string>> = {
  draw: 'draw',
  discard: 'discard',
  loot: 'swap',
  cull: 'sacrifice',
  'opp-discard': 'foe discards',
  stun: 'stun',
  prepare: 'prepare',
  'recall-card': 'recall',
  'recall-champion': 'recall',
  'next-card-to-top': 'to deck',
  'next-action-to-top': 'to deck',
  'next-card-to-hand': 'to hand',
};

export function symbolOf(resource: Resource): Run {
  return { icon: RESOURCE_ICONS[resource], colour: RESOURCE_COLOURS[resource] };
}

/** A sure gain is its symbol and number. Any other clause is a sentence. */
function clauseRuns(clause: Clause): Run[] {
  const { may, effect, reward } = clause;
  if (may || reward || !isGain(effect)) return [describeClause(clause)];
  const [figure, bonus] = partsOfGain(effect);
  return [symbolOf(effect.kind), { bold: ` ${figure}`.replaceAll(' ', '\u00a0') }, ...(bonus ? [`${bonus}.`] : [])];
}

function optionRuns(option: Option): Run[] {
  const { gains } = splitOption(option);
  return option.flatMap((clause, index) => [
    ...(index === 0 ? [] : [index === gains.length ? '\n' : ' ']),
    ...clauseRuns(clause),
  ]);
}

function abilityRuns(ability: Ability): Run[] {
  return ability.flatMap((option, index) => (index === 0 ? optionRuns(option) : [' or ', ...optionRuns(option)]));
}

function rulesOf(card: Card): Rich[] {
  const abilities = SLOTS.flatMap((slot): Rich[] => {
    const ability = card[slot];
    const heading = headingOf(card, slot);
    return ability ? [[...(heading ? [{ bold: `${heading}: ` }] : []), ...abilityRuns(ability)]] : [];
  });
  return card.text ? [...abilities, card.text] : abilities;
}

function shorthandOf(effect: Effect): Run[] {
  if (isGain(effect))
    return [symbolOf(effect.kind), effect.bonus ? (effect.amount > 0 ? `${effect.amount}+` : 'X') : `${effect.amount}`];
  return [`${KEYWORDS[effect.kind]}${'amount' in effect && effect.amount > 1 ? `\u00a0${effect.amount}` : ''}`];
}

/** Symbols stand side by side, and a keyword takes a comma. */
function optionShorthand(option: Option): Run[] {
  return option.flatMap(({ effect, reward }, index) => [
    ...(index === 0 ? [] : [isGain(at(option, index - 1).effect) ? ' ' : ', ']),
    ...shorthandOf(effect),
    ...(reward ? [': ', ...shorthandOf(reward)] : []),
  ]);
}

function shorthand(ability: Ability = []): Run[] {
  return ability.flatMap((option) => ['/', ...optionShorthand(option)]).slice(1);
}

/** Gains are symbols. The rest of the main ability is a keyword or, with room, its sentence. */
function figuresOf({ primary = [], ally, sacrifice, faction, text }: Card, { detail }: Style): Figures[] {
  const isFigure = ({ effect, may, reward }: Clause): boolean => isGain(effect) && !may && !reward;
  const isChoice = primary.length > 1;
  const gains = isChoice ? primary : primary.map((option) => option.filter(isFigure));
  const others = isChoice ? [] : primary.flat().filter((clause) => !isFigure(clause));
  const bonuses = primary
    .flat()
    .flatMap(({ effect }) => (isGain(effect) && effect.bonus ? `${partsOfGain(effect).join('')}.` : []));
  const hasGains = gains.flat().length > 0;
  const rest: Figures =
    detail === 'words'
      ? { role: 'words', text: [...bonuses, ...others.map(describeClause), text ?? ''].join(' ').trim() }
      : { role: hasGains ? 'aside' : 'main', text: shorthand([others]) };
  const above = [{ role: 'main', text: shorthand(gains) } as const, rest].filter((line) => line.text.length > 0);
  const lesser: Run[][] = [
    ...(faction && ally
      ? [[{ icon: FACTION_ICONS[faction], colour: FACTION_COLOURS[faction] }, ' ', ...shorthand(ally)]]
      : []),
    ...(sacrifice ? [[{ icon: 'trash-can' }, ' ', ...shorthand(sacrifice)]] : []),
  ];
  // A card has room for three lines.
  const below = above.length + lesser.length > 3 ? [lesser.flatMap((line) => ['  ', ...line]).slice(1)] : lesser;
  return [...above, ...below.map((line): Figures => ({ role: 'aside', text: line }))];
}

export function faceOf(card: Card, style: Style): Drawing {
  const { name, faction, icon, cost, defense, guard } = card;
  const home = homeOf(card);
  return cardFace(
    {
      name,
      shortName: shortName(name),
      icon,
      trim: TRIM,
      terrains: faction && TERRAINS[faction],
      figures: figuresOf(card, style),
      colour: faction ? FACTION_COLOURS[faction] : home === 'stack' ? COLOURS.orange : COLOURS.slate,
      badge: cost === undefined ? undefined : { text: String(cost) },
      emblem: faction && FACTION_ICONS[faction],
      kind: home === 'starter' ? `${kindOf(card)} · starting deck` : kindOf(card),
      rules: rulesOf(card),
      note: 'Unofficial proxy',
      plate:
        defense === undefined
          ? undefined
          : {
              text: [{ icon: 'shield' }, `\u00a0${defense}${guard ? '\u00a0guard' : ''}`],
              figure: String(defense),
              isDark: guard,
            },
    },
    style,
  );
}

export default function faces({ cards }: Content): CardFace[] {
  return cards.map((card) => ({ id: card.name, name: card.name, draw: (style) => faceOf(card, style) }));
}
