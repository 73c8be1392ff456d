import type { Weights } from './weights.ts';
import { VETERAN } from './weights.ts';
export const FITTED: Weights = VETERAN;
