import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { setOf, withCard } from '../../src/platform/card-sets.ts';
import { ALL_STORES, transact } from '../../src/platform/database.ts';
import { bringBack, listDeleted } from '../../src/platform/recently-deleted.ts';
import { openLink, restore } from '../../src/platform/restore.ts';
import { amendSave, deleteSave } from '../../src/platform/save-changes.ts';
import { listSaves, readSave } from '../../src/platform/saves.ts';
import { listShelf } from '../../src/platform/shelf.ts';
import { discard, keep } from '../../src/platform/shelving.ts';
import { countCards, loadCardFormat } from '../../src/rules/cards/card-format.ts';
import { MAX_CARDS, TOO_MANY } from '../../src/rules/cards/columns.ts';
import { Match } from '../../src/rules/core/match.ts';
import { playerRecords } from '../../src/rules/core/records.ts';
import { loadDefinition } from '../../src/rules/games.ts';
import { makeLink } from '../../src/transfer/link.ts';
import { saveOf } from '../support/saves.ts';

vi.stubGlobal('navigator', {});
const { stock, table, play } = await loadDefinition('hero-realms');
const options = { format: 'duel', names: ['Ann', 'Bo'], first: 0 };

beforeEach(async () => {
  vi.restoreAllMocks();
  const transaction = await transact(ALL_STORES, 'readwrite');
  await Promise.all(ALL_STORES.map((store) => transaction.objectStore(store).clear()));
});

/** A duel in which Bo has taken these blows. */
function duel(...blows) {
  const match = Match.start(table.create(stock), { mode: 'table', options, seed: 's', controllers: [], byHand: true });
  for (const amount of blows) match.play({ type: 'damage', seat: 1, amount });
  return { ...saveOf('hero-realms', stock, match), revision: blows.length };
}

const backup = (parts) => restore({ games: [], shelf: [], settings: {}, ...parts });
const healths = async () => (await listSaves()).map(({ position }) => position.state.health[1]);
const healthsAside = async () => (await listDeleted()).map(({ lost }) => lost.save.position.state.health[1]);
const board = (name, data, id) => keep({ id, game: 'hexfall', kind: 'board', name, data });
const boards = async () => (await listShelf('hexfall', 'board')).map(({ name, data }) => `${name}: ${data}`);

describe('a game is one game', () => {
  test('finished, backed up, renamed and restored, it is one win', async () => {
    await backup({ games: [duel(50)] });
    await amendSave(duel().id, { name: 'Friday' });
    expect((await backup({ games: [duel(50)] })).games).toMatchObject({ added: 0, known: 1 });
    expect(await listSaves()).toMatchObject([{ name: 'Friday' }]);
    expect(playerRecords(await listSaves())[0]).toEqual({ name: 'Ann', played: 1, won: 1 });
  });

  test('handed back, it replaces its old copy, and its old link then opens it as it stands', async () => {
    await backup({ games: [duel(1)] });
    await openLink(await makeLink(duel(1, 2), 'game'));
    await openLink(await makeLink(duel(1), 'game'));
    expect(await healths()).toEqual([47]);
  });

  test('handed back with a move undone, the link stands and the old copy is set aside', async () => {
    await backup({ games: [duel(1, 2)] });
    await openLink(await makeLink({ ...duel(1), revision: 3 }, 'game'));
    expect([await healths(), await healthsAside()]).toEqual([[49], [47]]);
  });

  test('a copy that went another way is set aside, and can be swapped in', async () => {
    await backup({ games: [duel(1, 2, 3)] });
    await backup({ games: [duel(1, 9)] });
    expect([await healths(), await healthsAside()]).toEqual([[44], [40]]);
    await bringBack((await listDeleted())[0]);
    expect([await healths(), await healthsAside()]).toEqual([[40], [44]]);
  });

  test('a copy under another id is known by its moves, and another game of the same deal is not', async () => {
    await backup({ games: [duel(1), { ...duel(1, 2), id: 'handed over' }, { ...duel(5), id: 'rival' }] });
    expect((await healths()).sort()).toEqual([45, 47]);
  });

  test('challenges that differ only in their cards are two games, and the same one twice is one', async () => {
    const dearer = {
      ...stock,
      cards: stock.cards.map((card) => (card.name === 'Spark' ? { ...card, cost: 2 } : card)),
    };
    const ids = [];
    for (const content of [stock, dearer, dearer]) {
      const match = Match.start(play.create(content), {
        mode: 'play',
        options,
        seed: 's',
        controllers: [],
        byHand: false,
      });
      ids.push((await openLink(await makeLink(saveOf('hero-realms', content, match), 'challenge'))).id);
    }
    expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 1, 1]);
  });
});

describe('the shelf', () => {
  test('no two boards share a name', async () => {
    await board('Ours', 'a');
    await board('ours', 'b');
    expect(await boards()).toEqual(['Ours: a', 'ours 2: b']);
  });

  test('an older version from a backup is told apart by its date, and is added once', async () => {
    const { item } = await board('Ours', 'old');
    await board('Ours', 'new', item.id);
    const older = { ...item, updatedAt: new Date(2026, 0, 31, 12).getTime() };
    for (const _ of [1, 2]) await backup({ shelf: [older] });
    expect(await boards()).toEqual(['Ours: new', 'Ours (2026-01-31): old']);
  });
});

describe('recently deleted', () => {
  test('everything deleted comes back whole, in any order, and once', async () => {
    await backup({ games: [duel(1, 2)] });
    const stored = await readSave(duel().id);
    const [first, second] = [await board('One', 'a'), await board('Two', 'b')];
    const deletions = [await discard(first.item.id), await deleteSave(stored.id), await discard(second.item.id)];
    expect([await boards(), await healths()]).toEqual([[], []]);
    for (const deletion of [...deletions, ...deletions]) await bringBack(deletion);
    expect([await boards(), await readSave(stored.id), await listDeleted()]).toEqual([
      ['One: a', 'Two: b'],
      stored,
      [],
    ]);
  });

  test('what is replaced comes back, and sets aside what replaced it', async () => {
    const { item } = await board('Ours', 'old');
    await bringBack((await board('Ours', 'new', item.id)).deletion);
    expect(await boards()).toEqual(['Ours: old']);
    expect(await listDeleted()).toMatchObject([{ wasReplaced: true, lost: { item: { data: 'new' } } }]);
  });

  test('a card comes back into its set as that now stands, unless the set is full', async () => {
    const cardFormat = await loadCardFormat('hero-realms');
    const rows = cardFormat.rowsOf(stock);
    const { item } = await keep({ game: 'hero-realms', kind: 'set', name: 'Ours', data: stock });
    const without = withCard(cardFormat, item, rows[0], undefined);
    const { deletion } = await keep({ ...item, ...setOf(cardFormat, without.rows) }, without.loss);
    const crowd = { ...rows[1], name: 'Crowd', copies: MAX_CARDS - countCards(cardFormat, without.rows) };
    await keep({ ...item, ...setOf(cardFormat, [crowd, ...without.rows]) }, 'nothing');
    await expect(bringBack(deletion)).rejects.toThrow(TOO_MANY);

    await keep({ ...item, ...setOf(cardFormat, [{ ...crowd, copies: 1 }, ...without.rows]) }, 'nothing');
    await bringBack(deletion);
    const [{ data }] = await listShelf('hero-realms', 'set');
    expect(data.cards.map(({ name }) => name)).toEqual(expect.arrayContaining(['Crowd', rows[0].name]));
  });

  test('nothing is deleted that cannot be set aside', async () => {
    const { item } = await board('Ours', 'a');
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await expect(discard(item.id)).rejects.toThrow('Full');
    expect(await boards()).toEqual(['Ours: a']);
  });

  test('it lasts thirty days', async () => {
    const { at } = await discard((await board('Ours', 'a')).item.id);
    const countAfter = async (days) => {
      vi.spyOn(Date, 'now').mockReturnValue(at + days * 86_400_000);
      return (await listDeleted()).length;
    };
    expect([await countAfter(29.9), await countAfter(30.1)]).toEqual([1, 0]);
  });
});
