/** A named board as the part of a link after its mark. */
import * as v from 'valibot';
import { Refusal } from '../rules/core/refusal.ts';
import { FORMAT_VERSION } from '../rules/core/save.ts';
import { name } from '../rules/core/schemas.ts';
import type { BoardCode } from '../rules/hexfall/board/board.ts';
import { faultOf, hasTemples } from '../rules/hexfall/board/layouts.ts';
import { upToDate } from './check.ts';
import { BOARD_LINK_MIGRATIONS } from './migrations.ts';
import { pack, unpack } from './packing.ts';
import { checked } from './untrusted.ts';

export interface SharedBoard {
  readonly name: string;
  readonly board: BoardCode;
}

export function makeBoardLink(shared: SharedBoard): Promise<string> {
  return pack({ version: FORMAT_VERSION, ...shared });
}

/** Throws a `Refusal` that names the fault. */
export async function readBoardLink(packed: string): Promise<SharedBoard> {
  const unchecked = upToDate(await unpack(packed), BOARD_LINK_MIGRATIONS);
  const shared = checked(v.object({ name, board: v.string() }), unchecked, 'the board');
  const fault = faultOf(shared.board, hasTemples(shared.board));
  if (fault) throw new Refusal(fault);
  return { name: shared.name.trim() || 'Shared board', board: shared.board };
}
