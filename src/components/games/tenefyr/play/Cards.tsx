/** A card of either end, with all that it says as its label. A tap opens it. */
import type { JSX } from 'preact';
import type { CardId } from '../../../../rules/core/contract.ts';
import { playableOf } from '../../../../rules/tenefyr/cards/catalogue.ts';
import { strengthAgainst } from '../../../../rules/tenefyr/engine/power.ts';
import { describeAbility, describeBoon, describeRule } from '../../../../rules/tenefyr/text/wording.ts';
import { Card, type CardProps, Tag } from '../../../tabletop/Card.tsx';
import type { Desk } from './desk.ts';

/** A heading, and what the card does. */
type Words = [heading: string, effect: string];

export function heldWords({ cards }: Pick<Desk, 'cards'>, id: CardId): Words {
  const card = cards.card(id);
  const played = playableOf(card);
  const ability = played?.ability ? describeAbility(played.ability) : '';
  return [
    played ? `${played.name}, power ${played.power}.` : `${card.name}.`,
    card.kind === 'reward' ? `${describeBoon(card.boon)} ${ability}`.trim() : ability,
  ];
}

export function enemyWords({ cards, view }: Desk, id: CardId): Words {
  const enemy = cards.enemy(id);
  return [
    `${enemy.name}, strength ${strengthAgainst(enemy, view.heroes.length)}.`,
    enemy.rule ? describeRule(enemy.rule) : '',
  ];
}

interface Props extends Partial<Omit<CardProps, 'face' | 'label'>> {
  desk: Desk;
  card: CardId;
  /** Said first: "Loot". */
  part?: string;
}

function labelOf(part: string | undefined, words: readonly string[]): string {
  return [part && `${part}:`, ...words].filter(Boolean).join(' ');
}

/** @param adds What it adds to this turn. The face shows that alone, and a tag has the printed power. */
export function HeldCard({ desk, card, part, adds, children, ...rest }: Props & { adds?: number }): JSX.Element {
  const printed = playableOf(desk.cards.card(card))?.power ?? 0;
  const isChanged = adds !== undefined && adds !== printed;
  return (
    <Card
      face={isChanged ? desk.faces.held(card, adds) : desk.faces.held(card)}
      label={labelOf(part, [...heldWords(desk, card), isChanged ? `It adds ${adds}.` : ''])}
      asks
      onTap={() => desk.inspect({ card })}
      {...rest}
    >
      {isChanged && <Tag tone={adds > printed ? 'good' : 'bad'}>was {printed}</Tag>}
      {children}
    </Card>
  );
}

export function EnemyCard({ desk, card, part, after = '', ...rest }: Props & { after?: string }): JSX.Element {
  return (
    <Card
      face={desk.faces.enemy(card)}
      label={labelOf(part, [...enemyWords(desk, card), after])}
      asks
      onTap={() => desk.inspect({ card })}
      {...rest}
    />
  );
}
