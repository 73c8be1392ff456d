import {
  type Ability,
  type Card,
  type Clause,
  type Content,
  type Faction,
  homeOf,
  isGain,
  type Option,
  type Resource,
  SLOTS,
} from '../../rules/hero-realms/cards/cards.ts';
import { FACTION_ICONS, RESOURCE_ICONS } from '../../rules/hero-realms/cards/symbols.ts';
import { describeClause, headingOf, kindOf, partsOfGain, splitOption } from '../../rules/hero-realms/text/wording.ts';
import { cardFace } from '../core/card.ts';
import type { Colour, Drawing } from '../core/drawing.ts';
import type { CardFace, Style } from '../core/kit.ts';
import { COLOURS } from '../core/palette.ts';
import type { Rich, Run } from '../core/text.ts';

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

export function faceOf(card: Card, style: Style): Drawing {
  const { name, faction, icon, cost, defense, guard } = card;
  const home = homeOf(card);
  return cardFace(
    {
      name,
      icon,
      colour: faction ? FACTION_COLOURS[faction] : home === 'stack' ? COLOURS.orange : COLOURS.slate,
      badge: cost === undefined ? undefined : { text: String(cost) },
      emblem: faction && FACTION_ICONS[faction],
      kind: home === 'starter' ? `${kindOf(card)} · starting deck` : kindOf(card),
      rules: rulesOf(card),
      note: 'Unofficial proxy',
      plate: defense === undefined ? undefined : [{ icon: 'shield' }, `\u00a0${defense}${guard ? '\u00a0guard' : ''}`],
    },
    style,
  );
}

export default function faces({ cards }: Content): CardFace[] {
  return cards.map((card) => ({ id: card.name, name: card.name, draw: (style) => faceOf(card, style) }));
}
