/** A named board as the part of a link after its mark. */
import * as v from 'valibot';
import { KEPT_MIGRATIONS } from '../core/kept.ts';
import { Refusal } from '../core/match.ts';
import { FORMAT_VERSION } from '../core/save.ts';
import { name } from '../core/schemas.ts';
import { upToDate } from '../transfer/check.ts';
import { pack, unpack } from '../transfer/packing.ts';
import { checked } from '../transfer/untrusted.ts';
import type { BoardCode } from './board.ts';
import { faultOf, hasTemples } from './layouts.ts';

export interface SharedBoard {
  readonly name: string;
  readonly board: BoardCode;
}

export function makeBoardLink(shared: SharedBoard): Promise<string> {
  return pack({ version: FORMAT_VERSION, ...shared });
}

/** Throws a `Refusal` that names the fault. */
export async function readBoardLink(packed: string): Promise<SharedBoard> {
  const unchecked = upToDate(await unpack(packed), KEPT_MIGRATIONS);
  const shared = checked(v.object({ name, board: v.string() }), unchecked, 'the board');
  const fault = faultOf(shared.board, hasTemples(shared.board));
  if (fault) throw new Refusal(fault);
  return { name: shared.name.trim() || 'Shared board', board: shared.board };
}
