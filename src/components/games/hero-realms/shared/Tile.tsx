import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  type Ability,
  type Card,
  type Effect,
  isGain,
  type Resource,
} from '../../../../rules/hero-realms/cards/cards.ts';
import { describeCard, readAloud, shortName } from '../../../../rules/hero-realms/text/wording.ts';
import { memo } from '../../../ui/memo.tsx';
import { usePress } from '../../../ui/usePress.ts';
import { FactionIcon, Icon, ResourceIcon } from './Icon.tsx';
import styles from './Tile.module.css';

export interface TileProps {
  card: Card;
  /** What a tap does, for screen readers: "Buy". */
  verb?: string;
  /** `lit` can be tapped to act, `open` has something to offer in its sheet, and `dim` is spent or out of reach. */
  look?: 'lit' | 'open' | 'dim';
  /** A tap opens a sheet, to choose how. */
  asks?: boolean;
  showsCost?: boolean;
  /** A word in place of the second line, such as its owner. */
  note?: string;
  count?: number;
  class?: string;
  onTap(): void;
  /** A long press or a right click. */
  onHold?(): void;
}

/** The part of a tile that depends on what can be done with its card. */
export type Offer = Pick<TileProps, 'verb' | 'look' | 'asks' | 'onTap' | 'onHold'>;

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

function Shorthand({ effect }: { effect: Effect }): JSX.Element {
  if (!isGain(effect))
    return <i>{`${KEYWORDS[effect.kind]}${'amount' in effect && effect.amount > 1 ? ` ${effect.amount}` : ''}`}</i>;
  return (
    <b>
      <ResourceIcon kind={effect.kind} />
      {effect.amount || ''}
      {effect.bonus && '+'}
    </b>
  );
}

function Symbols({ ability = [] }: { ability?: Ability }): JSX.Element {
  return (
    <>
      {ability.map((option, index) => (
        <Fragment key={index}>
          {index > 0 && '/'}
          {option.map(({ effect }, clause) => (
            <Shorthand key={clause} effect={effect} />
          ))}
        </Fragment>
      ))}
    </>
  );
}

/** A card small enough for a phone: its name, picture and abilities as symbols. With room, it has its words too. */
export function Tile({
  card,
  verb,
  look,
  asks,
  showsCost,
  note,
  count = 1,
  class: extra = '',
  onTap,
  onHold,
}: TileProps): JSX.Element {
  const { name, faction } = card;
  const aloud = useMemo(() => readAloud(card), [card]);
  const label = [`${verb ? `${verb} ` : ''}${name}${count !== 1 ? ` ×${count}` : ''}`, note, aloud];
  return (
    <button
      type="button"
      class={`${styles.tile} ${look ? styles[look] : ''} ${extra}`}
      data-faction={faction}
      aria-haspopup={asks ? 'dialog' : undefined}
      aria-label={label.filter(Boolean).join('. ')}
      {...usePress(onTap, onHold)}
    >
      <Face card={card} showsCost={showsCost} note={note} count={count} />
    </button>
  );
}

const Face = memo(
  ({ card, showsCost, note, count }: Pick<TileProps, 'card' | 'showsCost' | 'note' | 'count'>): JSX.Element => {
    const { name, faction, cost, defense, guard, primary, ally, sacrifice } = card;
    return (
      <>
        <Icon name={card.icon} class={styles.picture} />
        <span class={styles.title}>
          <b class="grow">{shortName(name)}</b>
          {showsCost && cost !== undefined && <b class={styles.cost}>{cost}</b>}
        </span>
        <span class={`${styles.symbols} ${styles.main}`}>
          <Symbols ability={primary} />
        </span>
        <span class={styles.words}>{describeCard(card).join('\n')}</span>
        <span class={styles.foot}>
          <span class={`${styles.symbols} grow`}>
            {faction && <FactionIcon faction={faction} />}
            {note ? (
              <i class="clipped">{note}</i>
            ) : (
              <>
                <Symbols ability={ally} />
                {sacrifice && <Icon name="trash-can" />}
                <Symbols ability={sacrifice} />
              </>
            )}
          </span>
          {count !== 1 && <b>×{count}</b>}
          {defense !== undefined && (
            <b class={guard ? styles.guard : styles.defense}>
              {guard && <Icon name="shield" />}
              {defense}
            </b>
          )}
        </span>
      </>
    );
  },
);
