import { readFonts } from '../../src/cli/fonts.ts';
import { defaultSettings } from '../../src/print/core/settings.ts';
import { planKit, printPlan } from '../../src/print/press.ts';
import { GAMES, loadDefinition } from '../../src/rules/games.ts';

export const FONTS = readFonts();
export const SETTINGS = defaultSettings('en-GB');

export async function printKit(game, settings = {}, rest = {}) {
  const { stock } = await loadDefinition(game);
  const order = { title: GAMES[game].title, content: stock, settings: { ...SETTINGS, ...settings }, ...rest };
  const plan = await planKit(game, order);
  return { plan, bytes: await printPlan(game, order, plan, FONTS) };
}
