import type { Session } from '../../../../platform/session.ts';
import type { Content } from '../../../../rules/tenefyr/cards/cards.ts';
import type { Move, Options, Tenefyr } from '../../../../rules/tenefyr/engine/state.ts';
import type { Table, TableMove, TableOptions } from '../../../../rules/tenefyr/table/table.ts';

export type PlaySession = Session<Tenefyr, Move, Tenefyr, Content, Options>;
export type TableSession = Session<Table, TableMove, unknown, Content, TableOptions>;
