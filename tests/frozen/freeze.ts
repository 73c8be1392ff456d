/**
 * Writes the current format's samples into data/, and never replaces one: `npx tsx tests/frozen/freeze.ts`.
 * The card files there come from `tableside cards`.
 */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { Match } from '../../src/rules/core/match.ts';
import { FORMAT_VERSION as version } from '../../src/rules/core/save.ts';
import { GAME_IDS, loadDefinition } from '../../src/rules/games.ts';
import { writeArchive } from '../../src/transfer/archive.ts';
import { makeBoardLink } from '../../src/transfer/board-link.ts';
import { makeLink } from '../../src/transfer/link.ts';
import { playOn, saveOf } from '../support/saves.ts';

const DATA = new URL('data/', import.meta.url);

/** Where each game is frozen: in the middle of something, with unfinished work in its state. */
const IS_MID_CHOICE = {
  'hexfall-table': ({ prompt }) => prompt.kind === 'roll',
  'hexfall-play': ({ prompt }) => prompt.moves.some(({ type }) => type === 'attack'),
  'hero-realms-table': ({ prompt }) => prompt.kind === 'draw',
  'hero-realms-play': ({ prompt }) => prompt.moves.every(({ type }) => type === 'discard'),
  'heroes-fall-play': ({ prompt }) => prompt.moves.some(({ type }) => type === 'claim'),
  'tenefyr-play': ({ prompt }) => prompt.moves.some(({ type }) => type === 'redraw'),
};

function freeze(name, text) {
  const file = new URL(`v${version}-${name}`, DATA);
  if (!existsSync(file)) writeFileSync(file, `${text}\n`);
}

async function archiveOf(games, shelf = [], settings = {}) {
  return (await writeArchive({ games, shelf, settings }))[0];
}

async function stoppedGame(game, mode) {
  const { stock, [mode]: ruleset } = await loadDefinition(game);
  const [options] = Object.values(ruleset.samples(stock));
  const isThere = IS_MID_CHOICE[`${game}-${mode}`] ?? (() => true);
  for (let seed = 0; seed < 500; seed++) {
    const match = Match.start(ruleset.create(stock), {
      mode,
      options,
      seed: `${seed}`,
      controllers: [],
      byHand: mode === 'table',
    });
    for (let moves = 0; moves < 200 && match.prompt.kind !== 'over'; moves++) {
      if (moves >= 10 && isThere(match)) return saveOf(game, stock, match);
      playOn(ruleset, match, 1, `${seed}/${moves}`);
    }
  }
  throw new Error(`${game} ${mode} never came to the choice that it is frozen in.`);
}

mkdirSync(DATA, { recursive: true });
const saves = [];
const shelf = [];
for (const game of GAME_IDS) {
  for (const mode of ['table', 'play']) {
    const save = await stoppedGame(game, mode);
    freeze(`${game}-${mode}.json`, await archiveOf([save]));
    freeze(`${game}-${mode}.link`, await makeLink(save, 'game'));
    if (mode === 'table') saves.push(save);
    else freeze(`${game}-challenge.link`, await makeLink(save, 'challenge'));
  }
  const kept = { version, game, updatedAt: 1_800_000_000_000 };
  shelf.push({ ...kept, id: game, kind: 'set', name: `Our ${game}`, data: (await loadDefinition(game)).stock });
}
shelf.push({ ...shelf[0], id: 'board', kind: 'board', name: 'Our board', data: '__Voo-_PoRP-oRooV-ooRo-VPo' });
freeze('hexfall.board', await makeBoardLink({ name: 'Our board', board: shelf.at(-1).data }));
freeze('backup.json', await archiveOf(saves, shelf, { theme: '"dark"', 'tenefyr.set': '"tenefyr"' }));
