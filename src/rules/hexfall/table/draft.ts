/** A correction while it is being entered. Only where it ends up counts, never the values passed on the way. */
import { clone, isEqual } from '../../core/json.ts';
import { POWER_UP_IDS } from '../engine/content.ts';
import { copiesOf, isAlive, isBoss, monsterFrom, shardsOn, statsOf } from '../engine/figures.ts';
import type { Correction, Hero, Siege, State } from '../engine/state.ts';
import { addByHand, enter, isCorrection } from './corrections.ts';

/** The game as it stood, and as the players have it. Undo may since have moved the game on from both. */
export interface Draft {
  readonly base: State;
  readonly edited: State;
}

function factsOfHero(hero: Hero): Correction[] {
  const { id } = hero;
  return [
    { type: 'put-hero', hero: id, tile: hero.tile },
    { type: 'set-health', hero: id, amount: hero.health },
    { type: 'set-rage', hero: id, amount: hero.rage },
    { type: 'set-shard', hero: id, isHeld: hero.hasShard },
    ...POWER_UP_IDS.map(
      (powerUp): Correction => ({ type: 'set-power-up', hero: id, powerUp, amount: copiesOf(hero, powerUp) }),
    ),
  ];
}

/** All that can be set in a state, in one order. Monsters go by their ids in the game as it is now. */
function factsOf(state: State, { state: now, board }: Siege): Correction[] {
  return [
    ...state.heroes.flatMap(factsOfHero),
    ...now.monsters.flatMap(({ id: monster, origin }): Correction[] => {
      const figure = monsterFrom(state, origin);
      if (!figure) return [{ type: 'withdraw-monster', monster }];
      return [
        { type: 'put-monster', monster, tile: figure.tile },
        { type: 'set-monster-health', monster, amount: figure.health },
      ];
    }),
    ...state.villages.map(({ tile, health }): Correction => ({ type: 'set-village-health', tile, amount: health })),
    ...board.tiles.map((_, tile): Correction => ({ type: 'set-shards', tile, amount: shardsOn(state, tile) })),
    ...board.sites.portal.map(
      (tile): Correction => ({ type: 'set-portal', tile, isOpen: state.openPortals.includes(tile) }),
    ),
    ...board.sites.temple.map(
      (tile): Correction => ({ type: 'set-temple', tile, isStanding: state.temples.includes(tile) }),
    ),
  ];
}

/** What Done enters. */
export function differenceOf(siege: Siege, { base, edited }: Draft): Correction[] {
  const known = [...factsOf(base, siege), ...factsOf(siege.state, siege)];
  const added = edited.monsters
    .filter((monster) => !monsterFrom(base, monster.origin) && (isAlive(monster) || isBoss(monster)))
    .map(({ kind, tile, health }): Correction => {
      return { type: 'add-monster', kind, tile, ...(health < statsOf(siege, kind).health && { health }) };
    });
  const changed = factsOf(edited, siege).filter((fact) => !known.some((other) => isEqual(fact, other)));
  return [...changed, ...added].filter((change) => isCorrection(siege, change));
}

/** The game with some changes set, to look at. A monster at 0 Health stays, so that it can be raised again. */
export function preview(siege: Siege, changes: readonly Correction[]): Siege {
  const shown = { ...siege, state: clone(siege.state) };
  for (const change of changes) {
    if (change.type === 'add-monster') addByHand(shown, change, 'a draft');
    else enter(shown.state, change);
  }
  return shown;
}

export function withChange(siege: Siege, draft: Draft, change: Correction): Draft {
  const shown = preview(siege, differenceOf(siege, draft));
  return { base: siege.state, edited: preview(shown, [change]).state };
}
