import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lastGroup } from '../../src/components/shell/setup/group.ts';
import { COLOURS, joinedBy, PORTRAITS, personNamed } from '../../src/rules/core/people.ts';
import { edited, mergedWith, renamed } from '../../src/rules/core/people-edits.ts';
import { playerRecords } from '../../src/rules/core/records.ts';
import { GAME_IDS } from '../../src/rules/games.ts';
import { readArchive, writeArchive } from '../../src/transfer/archive.ts';
import { begun, duel, played } from './support.ts';

const namesOf = (people) => people.map(({ name }) => name);
const rosterOf = (...names) => joinedBy([], names);
const winsOf = (plays, people) =>
  playerRecords(plays, people).map(({ name, won, played }) => `${name} ${won}/${played}`);

describe('a person', () => {
  test('is one whatever the case or spacing, and an unnamed seat or a bot is nobody', () => {
    const people = rosterOf('Sam', ' sam ', 'SAM', 'Zoe\u0308', 'zoë', '', 'Player 2', 'Veteran', 'Novice 3');
    expect(namesOf(people)).toEqual(['Sam', 'Zoe\u0308']);
    expect(winsOf([duel('Sam', 'Player 2'), duel('sam', 'Player 1')], people)).toEqual(['Sam 2/2']);
  });

  test('gets a colour and a portrait of their own, which the app can draw', () => {
    const people = rosterOf(...'abcdefgh');
    expect(people.map(({ colour }) => colour)).toEqual(COLOURS);
    expect(new Set(people.map(({ portrait }) => portrait)).size).toBe(8);
    expect(Object.keys(JSON.parse(readFileSync('src/art/people.json', 'utf8')))).toEqual(
      expect.arrayContaining(PORTRAITS),
    );
  });

  test('keeps their plays when renamed, and a newcomer may have the old name', () => {
    const first = duel('Sam', 'Bo');
    const afterwards = renamed(rosterOf('Sam', 'Bo'), 'Sam', 'Sam B', first.startedAt + 1);
    expect(joinedBy(afterwards, ['Sam'], first.startedAt)).toBe(afterwards);
    const second = duel('Sam B', 'Sam');
    expect(winsOf([first, second], joinedBy(afterwards, ['Sam'], second.startedAt))).toEqual([
      'Sam B 2/2',
      'Bo 0/1',
      'Sam 0/1',
    ]);
  });

  test('given another’s name becomes one with them', () => {
    const plays = [duel('Sam', 'Bo'), duel('Sma', 'Bo')];
    const people = renamed(rosterOf('Sam', 'Sma', 'Bo'), 'Sma', 'sam', plays[1].startedAt + 1);
    expect(namesOf(people)).toEqual(['Sam', 'Bo']);
    expect(winsOf(plays, people)).toEqual(['Sam 2/2', 'Bo 0/2']);
  });

  test('keeps their plays when removed, and comes back only by playing again', () => {
    const play = duel('Sam', 'Bo');
    const people = edited(rosterOf('Sam', 'Bo'), 'Sam', { isRemoved: true }, play.startedAt + 1);
    expect(winsOf([play], people)).toEqual(['Sam 1/1', 'Bo 0/1']);
    expect(personNamed(joinedBy(people, ['Sam'], play.startedAt), 'Sam').isRemoved).toBe(true);
    expect(personNamed(joinedBy(people, ['sam'], play.startedAt + 2), 'Sam').isRemoved).toBe(false);
  });
});

describe('a backup’s roster', () => {
  const before = rosterOf('Sam', 'Bo');
  const after = edited(renamed(before, 'Sam', 'Samuel', 10), 'Bo', { colour: 'pink' }, 20);

  test('and the device’s come to the later edits, whichever is the older', () => {
    for (const [here, there] of [
      [before, after],
      [after, before],
      [after, after],
      [[], after],
    ])
      expect(mergedWith(here, there)).toEqual(after);
  });

  test('keeps apart a renamed person and the one who took their name', () => {
    const both = joinedBy(after, ['Sam']);
    for (const here of [before, both]) expect(namesOf(mergedWith(here, both))).toEqual(['Samuel', 'Bo', 'Sam']);
  });

  test('goes through a file whole, and a damaged person is named and left out', async () => {
    const people = [...after, { name: 'Cy', colour: 'plaid', portrait: 'owl' }];
    const [file] = await writeArchive({ games: [], shelf: [], people, settings: {} });
    expect(await readArchive(file)).toMatchObject({ people: after, faults: [expect.stringMatching(/^Person 3 of 3/)] });
  });
});

describe('the last group', () => {
  const people = rosterOf('Ann', 'Bo', 'Cy');
  const seated = (heads, last, roster = people) => lastGroup(heads, last, roster).sitters.map(({ person }) => person);

  test('is whoever last played any game, without its bots', () => {
    const here = duel('Ann', 'Bo');
    const there = played([['Cy'], ['Veteran'], ['Player 3']], 0, { controllers: ['person', 'veteran'] });
    expect(seated([there, here], here)).toEqual(['Cy', '']);
  });

  test('counts someone with several heroes once, and those who were waiting', () => {
    expect(seated([played([['Ann', 'Bo', 'Ann', 'Player 4']], 0)])).toEqual(['Ann', 'Bo']);
    expect(seated([duel('Ann', 'Bo', { series: { id: 's', waiting: ['Cy'] } })])).toEqual(['Ann', 'Bo', 'Cy']);
  });

  test('sits as it last did in this game, and is not wiped out by an unnamed game elsewhere', () => {
    const here = duel('Bo', 'Ann');
    expect(seated([duel('Player 1', 'Player 2'), duel('Ann', 'Bo'), here], here)).toEqual(['Bo', 'Ann']);
  });

  test('follows a rename and a removal', () => {
    const here = duel('Ann', 'Bo');
    const roster = edited(renamed(people, 'Ann', 'Annie', here.startedAt + 1), 'Bo', { isRemoved: true }, 0);
    expect(seated([here], here, roster)).toEqual(['Annie', '']);
  });
});

test.each(
  GAME_IDS.flatMap((game) => [
    [game, 'table'],
    [game, 'play'],
  ]),
)('%s %s says its format, its score and each seat’s person', async (game, mode) => {
  const { summary } = await begun(game, mode);
  expect(summary).toMatchObject({ format: expect.stringMatching(/\w/), score: expect.stringMatching(/\d/) });
  expect(summary.people).toHaveLength(summary.names.length);
});

test('a hero’s name and a bot’s seat are nobody', async () => {
  const hexfall = await begun('hexfall', 'play', { names: ['Ann', '', 'Bo'] }, ['person', 'person', 'novice']);
  expect(hexfall.summary.people).toEqual(['Ann', '', '', '']);
  const heroes = [
    { card: 'thief', name: 'Thief' },
    { card: 'bard', name: 'Ann' },
  ];
  expect((await begun('tenefyr', 'play', { heroes })).summary).toMatchObject({
    people: ['', 'Ann'],
    heroes: [['Thief'], ['Bard']],
  });
});
