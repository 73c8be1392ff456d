/** Moves a view on by one event. Of the steps it keeps only what a player sees: the phase and the turn under way. */
import { at, remove } from '../../core/lists.ts';
import { enter } from '../table/corrections.ts';
import type { Event } from './events.ts';
import { heroOf, monsterOf, turnOf } from './figures.ts';
import { dropEverything, markSealed, removeSlain } from './harm.ts';
import { placeMonster } from './spawning.ts';
import type { State } from './state.ts';
import { beginRound, beginTurn } from './turns.ts';

export function fold(view: State, event: Event): void {
  const turn = turnOf(view);
  switch (event.type) {
    case 'round-began':
      beginRound(view, event.round);
      break;
    case 'phase-began':
      if (event.phase === 'monster') view.steps = [{ step: 'party' }, { step: 'assault' }];
      else if (event.phase === 'hero' && !turn) view.steps = [{ step: 'party' }];
      break;
    case 'turn-began':
      beginTurn(view, event.hero);
      break;
    case 'turn-ended':
      heroOf(view, event.hero).hasPlayed = true;
      if (turn?.hero === event.hero) view.steps = [{ step: 'party' }];
      break;
    case 'started':
    case 'placed':
      heroOf(view, event.hero).tile = event.tile;
      break;
    case 'walked':
      heroOf(view, event.hero).tile = at(event.path, -1);
      if (turn) turn.moved += event.path.length - 1;
      break;
    case 'acted':
      if (turn) turn.acted++;
      break;
    case 'hero-wounded':
    case 'healed':
      heroOf(view, event.hero).health = event.to;
      break;
    case 'fell':
      dropEverything(view, heroOf(view, event.hero));
      break;
    case 'blocked':
      heroOf(view, event.hero).hasUsedAbility = true;
      break;
    case 'rage-changed':
      heroOf(view, event.hero).rage = event.to;
      break;
    case 'inspired':
      heroOf(view, 'bard').hasUsedAbility = true;
      heroOf(view, event.hero).isInspired = true;
      break;
    case 'rerolled':
      heroOf(view, event.hero).rerolls++;
      break;
    case 'looted':
      remove(view.shards, event.tile);
      heroOf(view, event.hero).hasShard = true;
      break;
    case 'shard-given':
      heroOf(view, event.hero).hasShard = true;
      break;
    case 'shard-spent':
      heroOf(view, event.hero).hasShard = false;
      if (event.losesPowerUps) heroOf(view, event.hero).powerUps = [];
      break;
    case 'powered-up':
      heroOf(view, event.hero).powerUps = [...event.held];
      break;
    case 'sealed':
      markSealed(view, event.tile);
      break;
    case 'spawned':
      for (const monster of event.monsters) placeMonster(view, { ...monster });
      break;
    case 'monster-added':
      placeMonster(view, { ...event.monster });
      break;
    case 'advanced':
      Object.assign(monsterOf(view, event.monster.id), { tile: at(event.path, -1), reached: event.reached });
      break;
    case 'monster-wounded':
      monsterOf(view, event.monster.id).health = event.to;
      break;
    case 'slain':
      removeSlain(view, monsterOf(view, event.monster.id));
      break;
    case 'village-damaged':
    case 'village-destroyed':
      for (const village of view.villages) if (village.tile === event.tile) village.health = event.to;
      break;
    case 'temple-destroyed':
      remove(view.temples, event.tile);
      break;
    case 'corrected':
      enter(view, event.correction);
      break;
    case 'mode-changed':
      view.options.mode = event.mode;
      break;
  }
}
