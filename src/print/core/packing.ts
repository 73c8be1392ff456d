/** Deals pieces onto sheets. */
import { at, range, repeat, unique } from '../../rules/core/lists.ts';
import { bandsFor, type Grid, gridFor, honeycombFor, type Sides } from './grid.ts';
import type { Component, Piece } from './kit.ts';
import { PAPERS, type Settings } from './settings.ts';

interface Copy {
  readonly piece: Piece;
  /** Of its component. */
  readonly title: string;
}

/** Pieces of one size, in the order of their grid's slots. */
export interface Band {
  readonly grid: Grid;
  readonly copies: readonly Copy[];
}

/** Its bands' grids agree on the captions and the fold. */
export type PaperSheet = readonly Band[];

/** None is shrunk: a piece that the paper cannot hold is refused. */
export function sheetsOf(components: readonly Component[], settings: Settings): PaperSheet[] {
  const runs = runsOf(components, settings);
  const pack = (gridOf: (run: readonly Copy[]) => Grid): PaperSheet[] =>
    shared(
      runs.flatMap((run) => dealt(run, gridOf(run))),
      settings,
    );
  const straight = pack((run) => straightGrid(run, settings));
  if (!straight.some(isOneTile)) return straight;
  // A honeycomb cannot be cut in straight lines, so it is used only to save a sheet that holds a single tile.
  const nested = pack((run) => {
    const [{ front }, grid] = [at(run, 0).piece, straightGrid(run, settings)];
    if (front.outline !== 'hexagon') return grid;
    const honeycomb = honeycombFor(front, PAPERS[settings.paper], settings.bleed, sidesOf(run, settings));
    return honeycomb.slots.length > grid.slots.length ? honeycomb : grid;
  });
  return nested.length < straight.length ? nested : straight;
}

export function copiesOn(sheet: PaperSheet): Copy[] {
  return sheet.flatMap(({ copies }) => copies);
}

/** The titles of the components on a sheet. */
export function titlesOn(sheet: PaperSheet): string[] {
  return unique(copiesOn(sheet).map(({ title }) => title));
}

export function hasBacks(copies: readonly Copy[]): boolean {
  return copies.some(({ piece }) => piece.back);
}

function isOneTile(sheet: PaperSheet): boolean {
  const [first, second] = copiesOn(sheet);
  return first?.piece.front.outline === 'hexagon' && !second;
}

function runsOf(components: readonly Component[], { layout }: Settings): Copy[][] {
  const runs = new Map<string, Copy[]>();
  for (const { title, pieces } of components) {
    for (const piece of pieces.filter(({ count }) => count > 0)) {
      const { width, height, outline } = piece.front;
      const key = [width, height, outline, layout === 'fold' && piece.back !== undefined].join();
      const copies = runs.get(key) ?? [];
      copies.push(...repeat({ piece, title }, piece.count));
      runs.set(key, copies);
    }
  }
  return [...runs.values()];
}

function sidesOf(copies: readonly Copy[], { layout, offset }: Settings): Sides {
  if (!hasBacks(copies)) return {};
  return { isFolded: layout === 'fold', offset: layout === 'duplex' ? offset : undefined };
}

function straightGrid(run: readonly Copy[], settings: Settings): Grid {
  const { name, front } = at(run, 0).piece;
  const [paper, sides] = [PAPERS[settings.paper], sidesOf(run, settings)];
  const grid = gridFor(front, paper, settings.bleed, sides);
  if (grid.slots.length > 0) return grid;
  const size = `${Math.round(front.width)} × ${Math.round(front.height)} mm`;
  const room = `${sides.isFolded ? 'half ' : ''}a sheet of ${paper.name}`;
  throw new RangeError(`${name} is ${size}, which is more than ${room} can hold. Choose larger paper.`);
}

function dealt(run: readonly Copy[], grid: Grid): Band[] {
  const each = grid.slots.length;
  return range(Math.ceil(run.length / each)).map((index) => ({
    grid,
    copies: run.slice(index * each, (index + 1) * each),
  }));
}

/** A part-filled sheet is done away with if the earlier ones have room for all its pieces. */
function shared(bands: readonly Band[], settings: Settings): PaperSheet[] {
  const sheets: PaperSheet[] = [];
  const open: number[] = [];
  for (const band of bands) {
    const isFull = band.copies.length === band.grid.slots.length;
    const hosts = isFull ? [] : [...open.map((index) => [index]), open];
    const joined = hosts.map((indices) => spread(band, indices, sheets, settings)).find(Boolean);
    for (const [index, sheet] of joined ?? []) sheets[index] = sheet;
    if (joined) continue;
    if (!isFull) open.push(sheets.length);
    sheets.push([band]);
  }
  return sheets;
}

/** Some sheets, by index, each with as many of a band's pieces as it can take, if that leaves none over. */
function spread(
  band: Band,
  hosts: readonly number[],
  sheets: readonly PaperSheet[],
  settings: Settings,
): Map<number, PaperSheet> | undefined {
  const joined = new Map<number, PaperSheet>();
  let left = band.copies;
  for (const index of hosts) {
    for (let count = left.length; count > 0; count--) {
      const sheet = together([...at(sheets, index), { ...band, copies: left.slice(0, count) }], settings);
      if (!sheet) continue;
      joined.set(index, sheet);
      left = left.slice(count);
      break;
    }
  }
  return left.length === 0 ? joined : undefined;
}

function together(bands: PaperSheet, settings: Settings): PaperSheet | undefined {
  const lots = bands.map(({ copies }) => ({ piece: at(copies, 0).piece.front, count: copies.length }));
  const grids = bandsFor(lots, PAPERS[settings.paper], settings.bleed, sidesOf(copiesOn(bands), settings));
  return grids?.map((grid, index) => ({ grid, copies: at(bands, index).copies }));
}
