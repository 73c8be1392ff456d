/** Damage, healing and sealing, and all that follows from them. */
import { remove } from '../../core/lists.ts';
import type { TileId } from '../board/board.ts';
import { heroName, tileName } from '../text/names.ts';
import { MAX_RAGE } from './content.ts';
import { isAlive, villagesLost } from './figures.ts';
import { type Hero, type Monster, type RuleId, type Siege, type State, schedule, type Village } from './state.ts';

export type Source = 'monster' | 'portal';

/** What is left of some damage after Shield Wall or Dodge. */
export function damageTaken(hero: Hero, damage: number, source: Source): number {
  if (damage === 0 || hero.hasUsedAbility) return damage;
  if (hero.id === 'warrior') return damage - 1;
  return hero.id === 'rogue' && source === 'monster' ? 0 : damage;
}

export function hurtHero(siege: Siege, hero: Hero, damage: number, source: Source): void {
  const { emit } = siege;
  const taken = damageTaken(hero, damage, source);
  if (taken < damage) {
    hero.hasUsedAbility = true;
    emit?.(
      hero.id === 'warrior'
        ? { text: 'Shield Wall stopped 1.', rule: 'shield-wall' }
        : { text: `Rogue dodged ${damage}.`, rule: 'dodge' },
    );
  }
  if (taken === 0) return;
  hero.health = Math.max(0, hero.health - taken);
  if (!isAlive(hero)) defeat(siege, hero);
  else if (hero.id === 'barbarian' && hero.rage < MAX_RAGE) {
    hero.rage++;
    emit?.({ text: `Barbarian’s Rage rises to ${hero.rage}.`, rule: 'rage' });
  }
}

/** The Last Stand is a step of its own, so all the damage of one roll lands before it heals anyone. */
export function defeat({ state, emit }: Siege, hero: Hero): void {
  emit?.({ text: `${heroName(hero.id)} falls${hero.hasShard ? ' and drops a shard' : ''}.`, rule: 'hero-defeat' });
  if (hero.hasShard) state.shards.push(hero.tile);
  hero.hasShard = false;
  hero.powerUps = [];
  hero.rage = 0;
  if (hero.id === 'mage') schedule(state, { step: 'last-stand' });
}

export function heal({ content, emit }: Siege, hero: Hero, most: number, cause: string, rule: RuleId): void {
  const amount = Math.min(most, content.heroes[hero.id].health - hero.health);
  if (!isAlive(hero) || amount === 0) return;
  hero.health += amount;
  emit?.({
    text: `${cause} heals ${heroName(hero.id)} by ${amount}, to ${hero.health}.`,
    rule,
    cue: { change: { tile: hero.tile, amount } },
  });
}

export function sealPortal(siege: Siege, tile: TileId): void {
  const { state } = siege;
  remove(state.openPortals, tile);
  state.sealedPortals.push(tile);
  for (const hero of state.heroes) heal(siege, hero, 5, 'The seal', 'seal-healing');
}

export function hurtMonster({ state }: Siege, monster: Monster, damage: number): void {
  monster.health -= damage;
  if (isAlive(monster)) return;
  remove(state.monsters, monster);
  if (monster.kind === 'ancient') state.ancient = 'slain';
  if (monster.kind === 'boss') {
    state.boss = 'slain';
    state.bossGrave = monster.tile;
  }
}

export function hurtVillage(
  { board, emit }: Siege,
  village: Village,
  damage: number,
  attacker: string,
  rule: RuleId,
): void {
  const amount = Math.min(damage, village.health);
  village.health -= amount;
  emit?.({
    text: isAlive(village)
      ? `${attacker} deals ${amount} to ${tileName(board, village.tile)}: ${village.health} left.`
      : `${attacker} destroys ${tileName(board, village.tile)}.`,
    rule,
    cue: { change: { tile: village.tile, amount: -amount } },
  });
}

export type Ending = 'saved' | 'villages lost' | 'heroes lost';

/** A win is looked for first: the Mage's Last Stand can bring both at once. */
export function endingOf(state: State): Ending | undefined {
  if (state.steps[state.steps.length - 1]?.step === 'last-stand') return undefined;
  const isAncientDealtWith = !state.options.expansion || state.ancient === 'slain';
  if (state.openPortals.length === 0 && state.boss === 'slain' && isAncientDealtWith) return 'saved';
  if (villagesLost(state) >= 2) return 'villages lost';
  return state.heroes.some(isAlive) ? undefined : 'heroes lost';
}
