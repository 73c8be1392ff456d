/** `--board`, which puts a user's own Hexfall board on the map sheet. */
import type { OwnBoard } from '../print/core/kit.ts';
import { NAME_LIMIT } from '../rules/core/shelf-item.ts';
import { faultOf, hasTemples } from '../rules/hexfall/board/layouts.ts';

/** From the link that the app shares a board by, or from `NAME=CODE`. */
export async function boardFrom(typed: string): Promise<OwnBoard> {
  const [, packed] = /#board=(.*)$/.exec(typed.trim()) ?? [];
  // Reading a link loads every game's checks.
  if (packed !== undefined) return (await import('../transfer/board-link.ts')).readBoardLink(packed);
  const [, name, board] = /^(.+)=([^=]*)$/.exec(typed)?.map((part) => part.trim()) ?? [];
  if (!name || board === undefined) throw new Error(`--board takes a board’s link or NAME=CODE, not "${typed}".`);
  const fault = faultOf(board, hasTemples(board));
  if (fault) throw new Error(`--board "${name}": ${fault}`);
  return { name: name.slice(0, NAME_LIMIT), board };
}
