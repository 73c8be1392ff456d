/** What the table helper records. */
import type { Seat } from '../../core/contract.ts';
import type { Event, ExpeditionEvent, Fact, PhaseBegan } from '../engine/events.ts';
import type { Correction, Table } from './state.ts';

export type TableEvent =
  | ExpeditionEvent
  | PhaseBegan<Table['step']>
  | Fact<'strength-set', { strength: number }>
  | Fact<'hand-added', { seat: Seat; power: number; total: number; strength: number }>
  /** `beaten` counts the enemies, or the stages, beaten there so far. There is no seat where the hero was not named. */
  | Fact<'card-won', { seat: Seat | null; site: number; beaten: number }>
  | Fact<'stage-won', { seat: Seat | null; beaten: number }>
  | Fact<'credited', { seat: Seat }>
  | Extract<Event, { type: 'delayed' }>
  /** What the players have to do with the real cards. */
  | Fact<'reward-due', { site: number }>
  | Fact<'reshuffle-due'>
  | Fact<'corrected', { correction: Correction }>;
