/** Moves the helper's view on by one event. */
import { at } from '../../core/lists.ts';
import { BOSS } from '../engine/expedition.ts';
import { correct, credit } from './corrections.ts';
import type { TableEvent } from './events.ts';
import { sumOf, type Table } from './state.ts';

export function fold(view: Table, event: TableEvent): void {
  switch (event.type) {
    case 'phase-began':
      view.step = event.phase;
      break;
    case 'entered':
      Object.assign(view, { site: event.site, trips: event.trips, victor: null, exit: null, sum: null });
      break;
    case 'strength-set':
      view.strength = event.strength;
      break;
    case 'hand-added':
      view.hands.push(event.power);
      break;
    case 'fight-ended':
      Object.assign(view, { victor: event.victor, sum: sumOf(view), hands: [] });
      break;
    case 'marker-passed':
      view.first = event.to;
      break;
    case 'card-won':
      view.beaten[event.site] = event.beaten;
      if (event.seat !== null) view.loot[event.seat] = at(view.loot, event.seat) + 1;
      break;
    case 'credited':
      credit(view, event.seat);
      break;
    case 'delayed':
      view.steps = event.to;
      break;
    case 'stage-won':
      view.beaten[BOSS] = event.beaten;
      break;
    case 'returned':
      Object.assign(view, { steps: event.to, exit: event.exit });
      break;
    case 'corrected':
      correct(view, event.correction);
      break;
  }
}
