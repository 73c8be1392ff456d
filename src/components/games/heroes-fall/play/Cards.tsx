/** Cards in the compact forms that a phone has room for. The full face is one tap away. */
import type { JSX } from 'preact';
import type { CardId } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { signed } from '../../../../rules/core/words.ts';
import type { Card } from '../../../../rules/heroes-fall/cards/cards.ts';
import { KIND_ICONS } from '../../../../rules/heroes-fall/cards/symbols.ts';
import { powers } from '../../../../rules/heroes-fall/engine/powers.ts';
import type { Member } from '../../../../rules/heroes-fall/engine/state.ts';
import { cardText } from '../../../../rules/heroes-fall/text/wording.ts';
import { Art } from '../../../ui/Art.tsx';
import { Icons } from '../shared/Powers.tsx';
import styles from './Cards.module.css';
import { type Desk, movesFor, type Zone } from './desk.ts';

interface Props {
  desk: Desk;
  card: CardId;
  zone: Zone;
}

function classesFor({ desk, card, zone }: Props): string {
  const isLit = movesFor(desk.moves, card, zone).length > 0;
  return `${styles.card} ${styles[desk.cards(card).kind]} ${isLit ? styles.lit : ''} rises`;
}

/** Only the wording that applies where the card is. */
function textIn(card: Card, zone: Zone): string {
  if (zone !== 'encounter' || card.kind === 'relic') return cardText(card);
  return cardText({ ...card, abilities: card.abilities.filter(({ timing }) => timing !== 'party') });
}

export function CardRow(props: Props & { level?: number }): JSX.Element {
  const { desk, card, zone, level = 1 } = props;
  const entry = desk.cards(card);
  return (
    <button type="button" class={`${classesFor(props)} ${styles.row}`} onClick={() => desk.inspect(card, zone)}>
      <Art set="heroes-fall" name={entry.card.icon} class={styles.picture} />
      <span class="grow">
        <b class={styles.name}>{card}</b> <small class={styles.kind}>{entry.kind}</small>
        <small class={styles.text}>{textIn(entry.card, zone)}</small>
      </span>
      <Icons powers={entry.levels[level - 1] ?? entry.powers} />
    </button>
  );
}

/** @param gain What playing it would do to its owner's margin. */
export function HandCard({ desk, card, gain }: { desk: Desk; card: CardId; gain: number }): JSX.Element {
  const { card: printed, powers: icons } = desk.cards(card);
  return (
    <button
      type="button"
      class={`${classesFor({ desk, card, zone: 'hand' })} ${styles.tile}`}
      onClick={() => desk.inspect(card, 'hand')}
    >
      <Art set="heroes-fall" name={printed.icon} class={styles.watermark} />
      <b class={styles.name}>{card}</b>
      <small class={styles.text}>{cardText(printed)}</small>
      <span class={styles.foot}>
        {printed.kind !== 'hero' && printed.kind !== 'monster' && (
          <Art set="heroes-fall" name={KIND_ICONS[printed.kind]} label={printed.kind} class={styles.kind} />
        )}
        <Icons powers={icons} />
        {gain > 0 && (
          <span class={styles.gain}>
            {signed(gain)}
            <span class="unseen"> to your margin</span>
          </span>
        )}
      </span>
    </button>
  );
}

/** While a level is owed, it shows the next line, and a tap takes it. */
export function HeroTile({ desk, member }: { desk: Desk; member: Member }): JSX.Element {
  const { hero, level, relic } = member;
  const { card, levels } = desk.cards(hero);
  const levelUp = movesFor(desk.moves, hero, 'party').find(({ type }) => type === 'level');
  const line = at(levels, level - 1);
  const next = levels[level] ?? line;
  const gain = powers(next.strength - line.strength, next.agility - line.agility, next.magic - line.magic);
  return (
    <button
      type="button"
      class={`${classesFor({ desk, card: hero, zone: 'party' })} ${styles.tile}`}
      onClick={() => (levelUp ? desk.play(levelUp) : desk.inspect(hero, 'party'))}
    >
      <Art set="heroes-fall" name={card.icon} class={styles.watermark} />
      {levelUp && <span class="unseen">Level up </span>}
      <b class={styles.name}>{hero}</b>
      <small class={styles.text}>{cardText(card)}</small>
      <span class={styles.foot}>
        <span key={level} class={`${styles.level} pops`}>
          <span class="unseen">level </span>
          {level}
        </span>
        {levelUp && <b>gains</b>}
        <Icons powers={levelUp ? gain : line} />
        {relic !== null && !levelUp && (
          <Art set="heroes-fall" name={desk.cards(relic).card.icon} label={`with ${relic}`} class={styles.gear} />
        )}
      </span>
    </button>
  );
}
