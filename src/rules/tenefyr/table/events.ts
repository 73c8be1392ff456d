/** What the table helper records. */
import type { Seat } from '../../core/contract.ts';
import type { ExpeditionEvent, Fact, PhaseBegan } from '../engine/events.ts';
import type { Correction, Table } from './state.ts';

export type TableEvent =
  | ExpeditionEvent
  | PhaseBegan<Table['step']>
  | Fact<'strength-set', { strength: number }>
  | Fact<'hand-added', { seat: Seat; power: number; total: number; strength: number }>
  /** `beaten` counts the enemies, or the stages, beaten there so far. */
  | Fact<'card-won', { seat: Seat; site: number; beaten: number }>
  | Fact<'stage-won', { seat: Seat; beaten: number }>
  /** What the players have to do with the real cards. */
  | Fact<'reward-due', { site: number }>
  | Fact<'reshuffle-due'>
  | Fact<'corrected', { correction: Correction }>;
