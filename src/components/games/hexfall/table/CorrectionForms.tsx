import type { JSX } from 'preact';
import { at } from '../../../../rules/core/lists.ts';
import type { TileId } from '../../../../rules/hexfall/board/board.ts';
import {
  MAX_RAGE,
  MONSTER_KINDS,
  MONSTERS,
  POWER_UP_IDS,
  POWER_UPS,
} from '../../../../rules/hexfall/engine/content.ts';
import {
  copiesOf,
  isAlive,
  monstersOn,
  shardsOn,
  statsOf,
  supplyOf,
  villageOn,
} from '../../../../rules/hexfall/engine/figures.ts';
import type { Correction, Hero, MonsterId, Siege } from '../../../../rules/hexfall/engine/state.ts';
import { MOST_ENTERED } from '../../../../rules/hexfall/table/corrections.ts';
import { heroName, isNumbered, isSpent, monsterName } from '../../../../rules/hexfall/text/names.ts';
import { Stepper } from '../../../ui/Stepper.tsx';
import { Switch } from '../../../ui/Switch.tsx';

interface Props {
  siege: Siege;
  correct(move: Correction): void;
}

export function HeroForm({ siege, hero, correct }: Props & { hero: Hero }): JSX.Element {
  const { id } = hero;
  return (
    <>
      <Stepper
        label={`${heroName(id)}’s Health`}
        value={hero.health}
        min={0}
        max={siege.content.heroes[id].health}
        onChange={(amount) => correct({ type: 'set-health', hero: id, amount })}
      />
      {isAlive(hero) && (
        <>
          <Switch
            label="Holds a shard"
            checked={hero.hasShard}
            onChange={(isHeld) => correct({ type: 'set-shard', hero: id, isHeld })}
          />
          {id === 'barbarian' && (
            <Stepper
              label="Rage"
              value={hero.rage}
              min={0}
              max={MAX_RAGE}
              onChange={(amount) => correct({ type: 'set-rage', hero: id, amount })}
            />
          )}
          {POWER_UP_IDS.map((powerUp) => (
            <Stepper
              key={powerUp}
              label={POWER_UPS[powerUp].name}
              value={copiesOf(hero, powerUp)}
              min={0}
              max={MOST_ENTERED}
              onChange={(amount) => correct({ type: 'set-power-up', hero: id, powerUp, amount })}
            />
          ))}
        </>
      )}
    </>
  );
}

export function TileForm({
  siege,
  tile,
  correct,
  onLift,
}: Props & { tile: TileId; onLift(monster: MonsterId): void }): JSX.Element {
  const { state, board, content } = siege;
  const { terrain } = at(board.tiles, tile);
  const monsters = monstersOn(state, tile);
  return (
    <>
      {monsters.map((monster) => {
        const { id } = monster;
        const name = monsterName(monster);
        const setHealth = (amount: number): void => correct({ type: 'set-monster-health', monster: id, amount });
        return (
          <Stepper
            key={id}
            label={`${name}’s Health`}
            value={monster.health}
            min={1}
            max={statsOf(siege, monster.kind).health}
            onChange={setHealth}
          >
            <span class="row wrap">
              <b class="grow">{name}</b>
              <button type="button" class="button quiet" aria-label={`Move ${name}`} onClick={() => onLift(id)}>
                Move
              </button>
              <button type="button" class="button danger" aria-label={`${name} is slain`} onClick={() => setHealth(0)}>
                Slain
              </button>
            </span>
          </Stepper>
        );
      })}
      {terrain === 'portal' && (
        <Switch
          label="Sealed"
          note="It heals everyone: enter the fallen before this, and Health after."
          checked={isSpent(siege, tile)}
          onChange={(isSealed) => correct({ type: 'set-portal', tile, isOpen: !isSealed })}
        />
      )}
      {terrain === 'temple' && (
        <Switch
          label="Destroyed"
          checked={isSpent(siege, tile)}
          onChange={(isDestroyed) => correct({ type: 'set-temple', tile, isStanding: !isDestroyed })}
        />
      )}
      {terrain === 'village' && (
        <Stepper
          label="Village’s Health"
          value={villageOn(state, tile)?.health ?? 0}
          min={0}
          max={content.villageHealth}
          onChange={(amount) => correct({ type: 'set-village-health', tile, amount })}
        />
      )}
      <Stepper
        label="Shards lying here"
        value={shardsOn(state, tile)}
        min={0}
        max={MOST_ENTERED}
        onChange={(amount) => correct({ type: 'set-shards', tile, amount })}
      />
      <div class="actions">
        {MONSTER_KINDS.filter((kind) => supplyOf(state, kind) > 0).map((kind) => (
          <button key={kind} type="button" class="button" onClick={() => correct({ type: 'add-monster', kind, tile })}>
            Add {MONSTERS[kind].name}
          </button>
        ))}
        {monsters
          .filter((monster) => !isNumbered(monster))
          .map((monster) => (
            <button
              key={monster.id}
              type="button"
              class="button"
              onClick={() => correct({ type: 'withdraw-monster', monster: monster.id })}
            >
              The {monsterName(monster)} has not come yet
            </button>
          ))}
      </div>
    </>
  );
}
