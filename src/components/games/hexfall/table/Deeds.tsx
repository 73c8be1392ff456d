import type { JSX } from 'preact';
import { at, range, sumBy } from '../../../../rules/core/lists.ts';
import type { TileId } from '../../../../rules/hexfall/board/board.ts';
import { MONSTERS } from '../../../../rules/hexfall/engine/content.ts';
import { canReach, heroesOn, isAlive, isBoss, monstersOn } from '../../../../rules/hexfall/engine/figures.ts';
import type { Hero, Monster, Move, Siege } from '../../../../rules/hexfall/engine/state.ts';
import { labelOf } from '../../../../rules/hexfall/text/labels.ts';
import { monsterName } from '../../../../rules/hexfall/text/names.ts';
import { Art } from '../../../ui/Art.tsx';
import { alike } from '../shared/alike.ts';
import { Dice } from '../shared/Dice.tsx';
import type { HexfallSession } from '../shared/lines.ts';
import { HeroMark } from '../shared/Party.tsx';
import styles from './Deeds.module.css';

interface Props {
  session: HexfallSession;
  siege: Siege;
  /** The hero or the tile that was last touched. With neither, every monster in a hero's reach is shown. */
  hero?: Hero;
  tile?: TileId;
}

/** What two rows on a phone hold. Beyond it, monsters that are alike share their buttons. */
const MOST_BUTTONS = 12;

/** One tap for each way that an action can end. */
export default function Deeds({ session, siege, hero, tile }: Props): JSX.Element {
  const { state } = siege;
  const attackerOf = (monster: Monster): Hero | undefined =>
    [...(hero ? [hero] : []), ...heroesOn(state, monster.tile), ...state.heroes].find(
      (each) => isAlive(each) && canReach(siege, each, monster),
    );
  const deeds = session.offers.filter((move) => 'tile' in move && 'hero' in move && move.hero === hero?.id);
  const loot = deeds.filter(({ type }) => type === 'looted');
  const others = deeds.filter((deed) => !loot.includes(deed));
  const atHand = hero
    ? state.monsters.filter((monster) => attackerOf(monster) === hero)
    : monstersOn(state, tile ?? -1);
  const monsters = atHand.length + deeds.length > 0 ? atHand : state.monsters.filter(attackerOf);
  const sorted = monsters.toSorted(
    (left, right) => Number(isBoss(right)) - Number(isBoss(left)) || left.tile - right.tile,
  );
  const isCrowded = sumBy(monsters, ({ health }) => health) + others.length + loot.length > MOST_BUTTONS;
  const groups = isCrowded ? alike(sorted) : sorted.map((monster) => [monster]);
  const play = (move: Move | undefined): void => move && session.play(move);

  return (
    <fieldset key={hero?.id ?? tile} class={styles.deeds} aria-label="What happened">
      {others.map((deed) => (
        <button key={deed.type} type="button" class="button" onClick={() => play(deed)}>
          {labelOf(siege, deed)}
        </button>
      ))}
      {hero && loot.length > 0 && (
        <Dice siege={siege} check={{ for: 'loot', hero: hero.id }} onRoll={(face) => play(loot[face - 1])} />
      )}
      {groups.map((group) => (
        <Wounds key={at(group, 0).origin} group={group} attacker={attackerOf(at(group, 0))} onPlay={play} />
      ))}
    </fieldset>
  );
}

interface WoundsProps {
  /** The first of them takes the wound. */
  group: readonly Monster[];
  attacker?: Hero;
  onPlay(move: Move): void;
}

function Wounds({ group, attacker, onPlay }: WoundsProps): JSX.Element {
  const monster = at(group, 0);
  const { id, kind, health } = monster;
  const name = monsterName(monster);
  return (
    <div class={styles.wounds} data-long={isBoss(monster) || undefined}>
      {attacker && !isBoss(monster) && <HeroMark hero={attacker.id} />}
      <button type="button" aria-label={`Slay ${name}`} onClick={() => onPlay({ type: 'slay', monster: id })}>
        <Art set="hexfall" name={MONSTERS[kind].icon} />
        {!isBoss(monster) && id}
        <small>Slay</small>
      </button>
      {range(health - 1).map((less) => (
        <button
          key={less}
          type="button"
          class="figure"
          aria-label={`${name} takes ${less + 1}`}
          onClick={() => onPlay({ type: 'wound', monster: id, amount: less + 1 })}
        >
          −{less + 1}
        </button>
      ))}
      {group.length > 1 && <b>×{group.length}</b>}
    </div>
  );
}
