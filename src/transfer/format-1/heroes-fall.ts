import type { GameStep } from './step.ts';

export const HEROES_FALL: GameStep = {};
