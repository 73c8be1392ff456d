import type { GameStep } from './step.ts';

export const HEXFALL: GameStep = {};
