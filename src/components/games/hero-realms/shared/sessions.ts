import type { Session } from '../../../../platform/session.ts';
import type { Content } from '../../../../rules/hero-realms/cards/cards.ts';
import type { Options } from '../../../../rules/hero-realms/engine/formats.ts';
import type { Move, State, View } from '../../../../rules/hero-realms/engine/state.ts';
import type { TableMove, TableState } from '../../../../rules/hero-realms/table/table.ts';

export type TableSession = Session<TableState, TableMove, unknown, Content, Options>;
export type PlaySession = Session<State, Move, View, Content, Options>;
