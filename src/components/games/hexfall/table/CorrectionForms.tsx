import type { ComponentChildren, JSX } from 'preact';
import { at } from '../../../../rules/core/lists.ts';
import type { TileId } from '../../../../rules/hexfall/board/board.ts';
import { MONSTER_KINDS, MONSTERS, POWER_UP_IDS, POWER_UPS } from '../../../../rules/hexfall/engine/content.ts';
import { copiesOf, isBoss, monstersOn, shardsOn, villageOn } from '../../../../rules/hexfall/engine/figures.ts';
import type { Correction, Hero, MonsterId, Siege } from '../../../../rules/hexfall/engine/state.ts';
import { isCorrection, limitOf, type Tally } from '../../../../rules/hexfall/table/corrections.ts';
import { heroName, isSpent, monsterName } from '../../../../rules/hexfall/text/names.ts';
import { Stepper } from '../../../ui/Stepper.tsx';
import { Switch } from '../../../ui/Switch.tsx';

interface Props {
  siege: Siege;
  correct(move: Correction): void;
}

/** A number as it stands, to be changed within the rules' limits. Nothing, where its subject has no such number. */
function TallyStepper({
  siege,
  correct,
  label,
  tally,
  children,
}: Props & { label: string; tally: Tally; children?: ComponentChildren }): JSX.Element | null {
  const max = limitOf(siege, tally);
  return max === undefined ? null : (
    <Stepper label={label} value={tally.amount} min={0} max={max} onChange={(amount) => correct({ ...tally, amount })}>
      {children}
    </Stepper>
  );
}

export function HeroForm({ hero, ...props }: Props & { hero: Hero }): JSX.Element {
  const { id } = hero;
  return (
    <>
      <TallyStepper
        {...props}
        label={`${heroName(id)}’s Health`}
        tally={{ type: 'set-health', hero: id, amount: hero.health }}
      />
      <Switch
        label="Holds a shard"
        checked={hero.hasShard}
        onChange={(isHeld) => props.correct({ type: 'set-shard', hero: id, isHeld })}
      />
      <TallyStepper {...props} label="Rage" tally={{ type: 'set-rage', hero: id, amount: hero.rage }} />
      {POWER_UP_IDS.map((powerUp) => (
        <TallyStepper
          key={powerUp}
          {...props}
          label={POWER_UPS[powerUp].name}
          tally={{ type: 'set-power-up', hero: id, powerUp, amount: copiesOf(hero, powerUp) }}
        />
      ))}
    </>
  );
}

export function TileForm({
  tile,
  onLift,
  ...props
}: Props & { tile: TileId; onLift(monster: MonsterId): void }): JSX.Element {
  const { siege, correct } = props;
  const { state, board } = siege;
  const { terrain } = at(board.tiles, tile);
  return (
    <>
      {monstersOn(state, tile).map((monster) => {
        const { id } = monster;
        const name = monsterName(monster);
        const tally: Tally = { type: 'set-monster-health', monster: id, amount: monster.health };
        return (
          <TallyStepper key={id} {...props} label={`${name}’s Health`} tally={tally}>
            <span class="row wrap">
              <b class="grow">{name}</b>
              <button type="button" class="button quiet" aria-label={`Move ${name}`} onClick={() => onLift(id)}>
                Move
              </button>
              <button
                type="button"
                class="button danger"
                aria-label={`${name} is slain`}
                disabled={monster.health === 0}
                onClick={() => correct({ ...tally, amount: 0 })}
              >
                Slain
              </button>
            </span>
          </TallyStepper>
        );
      })}
      {terrain === 'portal' && (
        <Switch
          label="Sealed"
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
      <TallyStepper
        {...props}
        label="Village’s Health"
        tally={{ type: 'set-village-health', tile, amount: villageOn(state, tile)?.health ?? 0 }}
      />
      <TallyStepper
        {...props}
        label="Shards lying here"
        tally={{ type: 'set-shards', tile, amount: shardsOn(state, tile) }}
      />
      <div class="actions">
        {buttonsAt(siege, tile).map(([label, move]) => (
          <button key={label} type="button" class="button" onClick={() => correct(move)}>
            {label}
          </button>
        ))}
      </div>
    </>
  );
}

function buttonsAt(siege: Siege, tile: TileId): (readonly [string, Correction])[] {
  const buttons: (readonly [string, Correction])[] = [
    ...MONSTER_KINDS.map((kind) => [`Add ${MONSTERS[kind].name}`, { type: 'add-monster', kind, tile }] as const),
    ...monstersOn(siege.state, tile)
      .filter(isBoss)
      .map(
        (boss) =>
          [`The ${monsterName(boss)} has not come yet`, { type: 'withdraw-monster', monster: boss.id }] as const,
      ),
  ];
  return buttons.filter(([, change]) => isCorrection(siege, change));
}
