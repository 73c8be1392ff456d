import type { Session } from '../../../../platform/session.ts';
import type { Content } from '../../../../rules/hero-realms/cards/cards.ts';
import type { Event } from '../../../../rules/hero-realms/engine/events.ts';
import type { Options } from '../../../../rules/hero-realms/engine/formats.ts';
import type { Move, View } from '../../../../rules/hero-realms/engine/state.ts';
import type { TableEvent } from '../../../../rules/hero-realms/table/events.ts';
import type { TableMove, TableOptions, TableState } from '../../../../rules/hero-realms/table/state.ts';

export type TableSession = Session<TableState, TableMove, TableEvent, Content, TableOptions>;
export type PlaySession = Session<View, Move, Event, Content, Options>;
