import { signal } from '@preact/signals';
import type { Seat } from '../../../../rules/core/contract.ts';

/** The turn being added up at the table. It is no part of the game, so it is neither logged nor saved. */
export const scratch = { seat: signal<Seat>(0), gold: signal(0), combat: signal(0) };
