import type { Session } from '../../../../platform/session.ts';
import type { Content } from '../../../../rules/heroes-fall/cards/cards.ts';
import type { Event } from '../../../../rules/heroes-fall/engine/events.ts';
import type { Move, Options, View } from '../../../../rules/heroes-fall/engine/state.ts';
import type { TableEvent } from '../../../../rules/heroes-fall/table/events.ts';
import type { TableMove, TableOptions, TableState } from '../../../../rules/heroes-fall/table/state.ts';

export type TableSession = Session<TableState, TableMove, TableEvent, Content, TableOptions>;
export type PlaySession = Session<View, Move, Event, Content, Options>;
