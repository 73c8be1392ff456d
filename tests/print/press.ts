import { readFonts } from '../../src/cli/fonts.ts';
import { leavesOf } from '../../src/print/core/drawing.ts';
import { makePdf } from '../../src/print/core/pdf.ts';
import { defaultSettings } from '../../src/print/core/settings.ts';
import { planKit, printPlan } from '../../src/print/press.ts';
import { GAMES, loadDefinition } from '../../src/rules/games.ts';

export const FONTS = readFonts();
export const SETTINGS = defaultSettings('en-GB');

export const pdfOf = (shapes) =>
  makePdf({ title: 'Test', pages: [{ draw: () => ({ width: 210, height: 297, shapes }) }], art: {}, fonts: FONTS });

export const wordsIn = ({ shapes }) =>
  leavesOf(shapes)
    .map(({ text }) => text ?? '')
    .join(' ')
    .replace(/\s+/g, ' ');

/** The words of a game's rules sheet for a set. */
export async function rulesSheetOf(game, content) {
  const { pages } = await planKit(game, { title: game, content, settings: SETTINGS, components: ['rules'] });
  return pages.map(({ draw }) => wordsIn(draw())).join(' ');
}

export async function printKit(game, settings = {}, rest = {}) {
  const { stock } = await loadDefinition(game);
  const order = { title: GAMES[game].title, content: stock, settings: { ...SETTINGS, ...settings }, ...rest };
  const plan = await planKit(game, order);
  return { plan, bytes: await printPlan(order, plan, FONTS) };
}
