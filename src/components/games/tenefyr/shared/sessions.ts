import type { Session } from '../../../../platform/session.ts';
import type { Content } from '../../../../rules/tenefyr/cards/cards.ts';
import type { Event } from '../../../../rules/tenefyr/engine/events.ts';
import type { Move, Options, Tenefyr } from '../../../../rules/tenefyr/engine/state.ts';
import type { TableEvent } from '../../../../rules/tenefyr/table/events.ts';
import type { Table, TableMove, TableOptions } from '../../../../rules/tenefyr/table/state.ts';

export type PlaySession = Session<Tenefyr, Move, Event, Content, Options>;
export type TableSession = Session<Table, TableMove, TableEvent, Content, TableOptions>;
