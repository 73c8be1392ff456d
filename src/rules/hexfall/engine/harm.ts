/** Damage, healing and sealing, and all that follows from them. */
import { remove } from '../../core/lists.ts';
import type { TileId } from '../board/board.ts';
import { MAX_RAGE } from './content.ts';
import { type Healer, type RuleId, tagOf } from './events.ts';
import { isAlive, villagesLost } from './figures.ts';
import { type Ending, type Hero, type Monster, type Siege, type State, schedule, type Village } from './state.ts';

export type Source = 'monster' | 'portal';

const HEALING_RULES = { seal: 'seal-healing', temple: 'temples', vitality: 'vitality' } as const;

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
    emit?.({
      type: 'blocked',
      hero: hero.id,
      amount: damage - taken,
      rule: hero.id === 'warrior' ? 'shield-wall' : 'dodge',
    });
  }
  if (taken === 0) return;
  const from = hero.health;
  hero.health = Math.max(0, from - taken);
  emit?.({
    type: 'hero-wounded',
    hero: hero.id,
    tile: hero.tile,
    from,
    to: hero.health,
    rule: source === 'monster' ? 'monster-attacks' : 'failed-seal',
  });
  if (!isAlive(hero)) defeat(siege, hero);
  else if (hero.id === 'barbarian' && hero.rage < MAX_RAGE) changeRage(siege, hero, 1);
}

export function changeRage({ emit }: Siege, hero: Hero, by: number): void {
  emit?.({ type: 'rage-changed', hero: hero.id, from: hero.rage, to: hero.rage + by, rule: 'rage' });
  hero.rage += by;
}

/** The Last Stand is a step of its own, so all the damage of one roll lands before it heals anyone. */
export function defeat({ state, emit }: Siege, hero: Hero): void {
  emit?.({ type: 'fell', hero: hero.id, tile: hero.tile, dropsShard: hero.hasShard, rule: 'hero-defeat' });
  dropEverything(state, hero);
  if (hero.id === 'mage') schedule(state, { step: 'last-stand' });
}

export function dropEverything(state: State, hero: Hero): void {
  if (hero.hasShard) state.shards.push(hero.tile);
  hero.hasShard = false;
  hero.powerUps = [];
  hero.rage = 0;
}

export function heal({ content, emit }: Siege, hero: Hero, most: number, by: Healer): void {
  const from = hero.health;
  const to = Math.min(from + most, content.heroes[hero.id].health);
  if (!isAlive(hero) || to === from) return;
  hero.health = to;
  emit?.({ type: 'healed', hero: hero.id, tile: hero.tile, by, from, to, rule: HEALING_RULES[by] });
}

export function sealPortal(siege: Siege, tile: TileId): void {
  const { state, emit } = siege;
  markSealed(state, tile);
  emit?.({ type: 'sealed', tile, rule: 'sealed-portals' });
  for (const hero of state.heroes) heal(siege, hero, 5, 'seal');
}

export function markSealed(state: State, tile: TileId): void {
  remove(state.openPortals, tile);
  state.sealedPortals.push(tile);
}

export function hurtMonster(siege: Siege, monster: Monster, damage: number): void {
  if (damage === 0) return;
  const from = monster.health;
  monster.health = Math.max(0, from - damage);
  siege.emit?.({
    type: 'monster-wounded',
    monster: tagOf(monster),
    tile: monster.tile,
    from,
    to: monster.health,
    rule: 'wounds',
  });
  if (!isAlive(monster)) slay(siege, monster);
}

export function slay({ state, emit }: Siege, monster: Monster): void {
  emit?.({ type: 'slain', monster: tagOf(monster), tile: monster.tile, rule: 'wounds' });
  removeSlain(state, monster);
}

export function removeSlain(state: State, monster: Monster): void {
  remove(state.monsters, monster);
  if (monster.kind === 'ancient') state.ancient = 'slain';
  if (monster.kind === 'boss') {
    state.boss = 'slain';
    state.bossGrave = monster.tile;
  }
}

export function hurtVillage({ emit }: Siege, village: Village, damage: number, monster: Monster, rule: RuleId): void {
  const from = village.health;
  village.health = Math.max(0, from - damage);
  emit?.({
    type: isAlive(village) ? 'village-damaged' : 'village-destroyed',
    monster: tagOf(monster),
    tile: village.tile,
    from,
    to: village.health,
    rule,
  });
}

/** A win is looked for first: the Mage's Last Stand can bring both at once. */
export function endingOf(state: State): Ending | undefined {
  if (state.steps[state.steps.length - 1]?.step === 'last-stand') return undefined;
  const isAncientDealtWith = !state.options.expansion || state.ancient === 'slain';
  if (state.openPortals.length === 0 && state.boss === 'slain' && isAncientDealtWith) return 'saved';
  if (villagesLost(state) >= 2) return 'villages lost';
  return state.heroes.some(isAlive) ? undefined : 'heroes lost';
}
