import { Fragment, type JSX } from 'preact';
import { type Ability, type Card, isGain } from '../../rules/hero-realms/cards.ts';
import { describeCard, readAloud, shortName } from '../../rules/hero-realms/wording.ts';
import { EffectIcon, FactionIcon, Icon } from './Icon.tsx';
import styles from './Tile.module.css';
import { usePress } from './usePress.ts';

export interface TileProps {
  card: Card;
  /** What a tap does, for screen readers: "Buy". */
  verb?: string;
  /** `lit` can be tapped to act, `open` has something to offer in its sheet, and `dim` is spent or out of reach. */
  look?: 'lit' | 'open' | 'dim';
  showsCost?: boolean;
  /** A word in place of the second line, such as its owner. */
  note?: string;
  count?: number;
  class?: string;
  onTap(): void;
  /** A long press or a right click. */
  onHold?(): void;
}

function Symbols({ ability }: { ability: Ability }): JSX.Element {
  return (
    <>
      {ability.map((option, index) => (
        <Fragment key={index}>
          {index > 0 && '/'}
          {option.map(({ effect }, step) => (
            <span key={step}>
              <EffectIcon kind={effect.kind} />
              {isGain(effect)
                ? `${effect.amount || ''}${effect.bonus ? '+' : ''}`
                : 'amount' in effect && effect.amount > 1 && effect.amount}
            </span>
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
  showsCost,
  note,
  count = 1,
  class: extra = '',
  onTap,
  onHold,
}: TileProps): JSX.Element {
  const { name, faction, cost, defense, guard, primary, ally, sacrifice } = card;
  const label = [`${verb ? `${verb} ` : ''}${name}${count !== 1 ? ` ×${count}` : ''}`, note, readAloud(card)];
  return (
    <button
      type="button"
      class={`${styles.tile} ${look ? styles[look] : ''} ${extra}`}
      data-faction={faction}
      aria-label={label.filter(Boolean).join('. ')}
      {...usePress(onTap, onHold)}
    >
      <Icon name={card.icon} class={styles.picture} />
      <span class={styles.title}>
        {faction && <FactionIcon faction={faction} />}
        <b class="grow clipped">{shortName(name)}</b>
        {showsCost && cost !== undefined && <b class={styles.cost}>{cost}</b>}
      </span>
      <span class={styles.words}>{describeCard(card).join('\n')}</span>
      <span class={styles.symbols}>{primary && <Symbols ability={primary} />}</span>
      <span class={styles.foot}>
        <span class={`${styles.symbols} grow`}>
          {note ? (
            <i class="clipped">{note}</i>
          ) : (
            <>
              {ally && faction && (
                <span class={styles.extra}>
                  <i>ally</i>
                  <Symbols ability={ally} />
                </span>
              )}
              {sacrifice && (
                <span class={styles.extra}>
                  <EffectIcon kind="cull" />›<Symbols ability={sacrifice} />
                </span>
              )}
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
    </button>
  );
}
