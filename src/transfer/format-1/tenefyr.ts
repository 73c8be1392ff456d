import type { GameStep } from './step.ts';

export const TENEFYR: GameStep = {};
