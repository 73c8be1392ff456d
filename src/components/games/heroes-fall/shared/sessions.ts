import type { Session } from '../../../../platform/session.ts';
import type { Content } from '../../../../rules/heroes-fall/cards/cards.ts';
import type { Move, Options, State, View } from '../../../../rules/heroes-fall/engine/state.ts';
import type { TableMove, TableOptions, TableState } from '../../../../rules/heroes-fall/table/table.ts';

export type TableSession = Session<TableState, TableMove, unknown, Content, TableOptions>;
export type PlaySession = Session<State, Move, View, Content, Options>;
