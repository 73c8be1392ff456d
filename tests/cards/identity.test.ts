import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { loadBotKit } from '../../src/bots/kits.ts';
import { CARD_GAMES, isCard } from '../../src/rules/cards/card-format.ts';
import { writeCsv } from '../../src/rules/cards/csv.ts';
import { differencesBetween, merged } from '../../src/rules/cards/identity.ts';
import { createDealer, createRng, pick } from '../../src/rules/core/chance.ts';
import { loadDefinition } from '../../src/rules/games.ts';
import { benchFor } from './support.ts';

test('a Tenefyr hero is renamed in a spreadsheet, twice, and its cards follow', async () => {
  const { cardFormat, read } = await benchFor('tenefyr');
  const rename = (content, from, to) => {
    const { data } = Papa.parse(writeCsv(cardFormat, cardFormat.rowsOf(content)).trim(), { header: true });
    return cardFormat.contentOf(
      read(Papa.unparse(data.map((row) => (row.name === from ? { ...row, name: to } : row)))).rows,
    );
  };
  const content = rename(rename(cardFormat.stock, 'Thief', 'Rogue'), 'Rogue', 'Scout');
  expect(JSON.stringify(content)).toBe(JSON.stringify(cardFormat.contentOf(cardFormat.rowsOf(content))));
  expect(content).toEqual(JSON.parse(JSON.stringify(cardFormat.stock).replaceAll('"Thief"', '"Scout"')));
  const rows = cardFormat.rowsOf(content);
  expect(
    cardFormat.describe(
      rows.find(({ name }) => name === 'Backstab'),
      rows,
    )[0],
  ).toBe('The Scout’s skill.');
});

describe.each(await Promise.all(CARD_GAMES.map(benchFor)))('$game', ({ game, cardFormat, rows }) => {
  test.each(['play', 'table'])('no line, label or hint of %s shows a card’s id', async (mode) => {
    const content = cardFormat.contentOf(
      rows.map((row, index) => (isCard(cardFormat, row) ? { ...row, id: `§${index}` } : row)),
    );
    const [{ [mode]: ruleset }, kit] = await Promise.all([loadDefinition(game), loadBotKit(game)]);
    const machine = ruleset.create(content);
    const [rng, deal] = [createRng(game), createDealer(game)];
    const words = [];
    for (const [sample, options] of Object.values(ruleset.samples(content)).slice(0, 6).entries()) {
      const state = machine.setup(options);
      for (
        let step = 0, prompt = machine.next(state);
        step < 300 && prompt.kind !== 'over';
        step++, prompt = machine.next(state)
      ) {
        const typed = ruleset.improvise?.(state, rng);
        const isTyped = typed && machine.accepts(state, typed);
        if (!isTyped && prompt.moves?.length === 0) continue;
        const input = isTyped ? typed : prompt.kind === 'choice' ? pick(prompt.moves, rng) : deal(prompt);
        if (mode === 'play' && prompt.kind === 'choice' && sample < 2 && step % 100 === 50)
          words.push(
            kit.hint(content, { ...prompt, view: machine.view(state, prompt.seat), rng, isOutOfTime: () => true })
              .reason,
          );
        words.push(machine.label(state, input));
        const events = [];
        machine.apply(state, input, (event) => events.push(event));
        words.push(...events.map((event) => machine.describe(event, machine.view?.(state) ?? state)));
      }
      words.push(JSON.stringify(machine.billing?.(state, options)));
      expect(ruleset.audit(state, content)).toEqual([]);
    }
    expect(words.length).toBeGreaterThan(100);
    expect(words.filter((line) => line?.includes('§'))).toEqual([]);
  });
});

describe('a file that joins a set', async () => {
  const { cardFormat, read } = await benchFor('hero-realms');
  const fileOf = (text) => {
    const { rows, headings } = read(text);
    return { rows, given: headings.map(({ key }) => key) };
  };
  const before = read('name,type,cost,set,picture,artist\nAxe,item,1,Base,axe.png,Ann\nBow,item,2,Base').rows;
  const file = fileOf('name,type,cost,set\nAxe,item,3,Base\nBow,item,2,Peaks');

  test('adds to it, bringing a card up to date and taking nothing away', () => {
    const after = merged(cardFormat, before, file, 'add');
    expect(after).toMatchObject([
      { name: 'Axe', cost: 3, picture: 'axe.png', artist: 'Ann' },
      { set: 'Base' },
      { id: 'Bow (Peaks)' },
    ]);
    expect(differencesBetween(cardFormat, before, after)).toMatchObject([
      { change: 'changed', title: 'Axe', cells: [{ heading: 'cost', from: '1', to: '3' }] },
      { change: 'added', title: 'Bow (Peaks)' },
    ]);
    expect(merged(cardFormat, after, file, 'add')).toEqual(after);
  });

  test('replaces it, and a card keeps only its picture', () => {
    const after = merged(cardFormat, before, file, 'replace');
    expect(after.map(({ picture, artist }) => [picture, artist])).toEqual([
      ['axe.png', undefined],
      [undefined, undefined],
    ]);
    expect(differencesBetween(cardFormat, before, after).map(({ change }) => change)).toEqual([
      'changed',
      'added',
      'removed',
    ]);
  });

  test('a row that was copied with its id is a card of its own', () => {
    const { rows } = read('name,type,cost,id\nAxe II,item,1,Axe\nAxe,item,1,Axe');
    expect(rows.map(cardFormat.idOf)).toEqual(['Axe II', 'Axe']);
  });
});
