import type { Session } from '../../platform/session.ts';
import type { Content } from '../../rules/hero-realms/cards.ts';
import type { Options } from '../../rules/hero-realms/formats.ts';
import type { Move, State, View } from '../../rules/hero-realms/state.ts';
import type { TableMove, TableState } from '../../rules/hero-realms/table.ts';

export type TableSession = Session<TableState, TableMove, unknown, Content, Options>;
export type PlaySession = Session<State, Move, View, Content, Options>;
