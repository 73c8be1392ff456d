import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { expectedOf } from '../print/core/choices.ts';
import type { Point } from '../print/core/drawing.ts';
import { CARD_SIZES, type Choices, type Component, type KitOption, namesOf } from '../print/core/kit.ts';
import {
  blurredNote,
  catalogueOf,
  continuedNote,
  describePlan,
  isTwoSided,
  MAX_REPRINTS,
  planOf,
  type Reprint,
} from '../print/core/order.ts';
import { INKS } from '../print/core/palette.ts';
import {
  DPI,
  defaultSettings,
  extensionOf,
  FLIPS,
  FORMATS,
  type Format,
  LAYOUTS,
  MARKS,
  MAX_BLEED,
  MAX_OFFSET,
  PAPERS,
  type Settings,
} from '../print/core/settings.ts';
import { addressOf } from '../print/formats/saved-object.ts';
import { loadKit } from '../print/kits.ts';
import { counted } from '../rules/core/words.ts';
import { GAME_IDS, GAMES, type GameId, loadDefinition } from '../rules/games.ts';
import { commaList, wholeNumber } from './arguments.ts';
import { boardFrom } from './boards.ts';
import { type CardFileSettings, setFrom, withCardFileOptions } from './content.ts';
import { readFonts } from './fonts.ts';
import { PDF, writeOutput } from './output.ts';
import { type PictureSettings, withPictureOptions, withPictures } from './pictures.ts';
import { createProgress } from './progress.ts';

interface Flags extends Settings, CardFileSettings, PictureSettings {
  out?: string;
  cards?: string;
  board?: string[];
  components?: string[];
  reprint?: Reprint[];
  list?: boolean;
}

const DEFAULTS = defaultSettings(paperLocale());

const FOR_PAPER = ['paper', 'flip', 'offset', 'marks'];
/** The flags that each format has no use for. */
const IDLE: Readonly<Record<Format, readonly string[]>> = {
  pdf: ['dpi', 'base'],
  pages: [...FOR_PAPER, 'dpi', 'base'],
  png: [...FOR_PAPER, 'base'],
  tts: [...FOR_PAPER, 'layout', 'bleed'],
};

/** POSIX keeps paper in a category of its own, which Node does not read. */
function paperLocale(): string {
  const { LC_ALL, LC_PAPER, LANG } = process.env;
  const named = [LC_ALL, LC_PAPER, LANG]
    .map((locale = '') => /^[a-z]{2,3}[_-][A-Z]{2}/.exec(locale)?.[0])
    .find(Boolean);
  return named?.replace('_', '-') ?? new Intl.DateTimeFormat().resolvedOptions().locale;
}

export function printCommand(): Command {
  const command = new Command('print').description('make a print-and-play kit, as a PDF or as pictures');
  for (const game of GAME_IDS) command.addCommand(gameCommand(game));
  command.addCommand(calibrationCommand());
  // A game's own options come with its kit, which is loaded only when that game is asked for.
  return command.hook('preSubcommand', async (_, chosen) => {
    const game = GAME_IDS.find((id) => id === chosen.name());
    if (!game) return;
    const [kit, { stock }] = await Promise.all([loadKit(game), loadDefinition(game)]);
    for (const option of kit.options(stock)) chosen.addOption(optionFor(option));
  });
}

function choice(name: keyof Settings, help: string, values: readonly string[]): Option {
  return new Option(`--${name} <${name}>`, help).choices(values).default(DEFAULTS[name]);
}

function paperOption(): Option {
  return choice('paper', 'the default follows your locale', Object.keys(PAPERS));
}

function gameCommand(game: GameId): Command {
  const command = withPictureOptions(new Command(game))
    .description(GAMES[game].title)
    .option('--out <file>', `the file to write (default: "${game}.pdf", or a name that says what it holds)`)
    .addOption(
      choice('format', 'sheets to cut, one card a page, a zip of PNGs, or one for Tabletop Simulator', FORMATS),
    )
    .option('--dpi <n>', `for png and tts, ${DPI.least} to ${DPI.most}`, wholeNumber(DPI.least, DPI.most), DEFAULTS.dpi)
    .option('--base <folder|url>', 'for tts, where the pictures will be (default: the zip’s own name, as a folder)')
    .addOption(paperOption())
    .addOption(choice('layout', 'fronts only, two-sided, or folded along a gutter', LAYOUTS))
    .addOption(choice('flip', 'the edge that your printer turns a sheet on', FLIPS))
    .addOption(
      new Option('--offset <x,y>', 'mm to move backs right and down, seen from the front')
        .argParser(parseOffset)
        .default(DEFAULTS.offset, '0,0'),
    )
    .option('--bleed <mm>', `0 to ${MAX_BLEED}`, parseBleed, DEFAULTS.bleed)
    .addOption(choice('marks', 'corner marks or full cut lines', MARKS))
    .addOption(choice('ink', 'full colour or low ink', INKS))
    .option('--components <ids>', 'print only these, with commas', commaList)
    .addOption(
      new Option('--reprint <piece[=copies]>', 'print single pieces by id or name; repeat for more')
        .argParser(addReprint)
        .conflicts('components'),
    )
    .option('--list', 'list the components and pieces instead of printing')
    .action((flags, self: Command) => {
      const idle = IDLE[flags.format as Format].filter((name) => self.getOptionValueSource(name) === 'cli');
      for (const name of idle) console.error(`note: --${name} does nothing with --format ${flags.format}.`);
      return run(game, { ...DEFAULTS, ...flags });
    });
  if (!GAMES[game].hasCards) {
    const help = 'add your own board to the map sheet; repeat for more';
    return command.option('--board <link|name=code>', help, (typed, earlier: string[] = []) => [...earlier, typed]);
  }
  return withCardFileOptions(command)
    .addOption(choice('size', '63 × 88, 63.5 × 88.9, 57 × 89 or 44 × 68 mm', Object.keys(CARD_SIZES)))
    .option('--sleeved', 'size the tuck box and dividers for cards in sleeves')
    .option('--cards <file>', 'your own set, as CSV, .xlsx or a zip with its pictures');
}

function calibrationCommand(): Command {
  return new Command('calibration')
    .description('one sheet that finds --flip and --offset for your printer')
    .option('--out <file>', 'the PDF to write', 'calibration.pdf')
    .addOption(paperOption())
    .action(async ({ out, paper }) => {
      const { printCalibration } = await import('../print/press.ts');
      await writeOutput(out, PDF, () => printCalibration(paper, readFonts()));
      console.log(`${out}: print both pages on one sheet`);
    });
}

/** Choices are checked later, against the set being printed, which may offer others than the stock one. */
function optionFor(option: KitOption): Option {
  const { name, label } = option;
  switch (option.kind) {
    case 'switch':
      return new Option(`--${name}`, label);
    case 'number':
      return new Option(`--${name} <n>`, `${label}, ${option.min} to ${option.max}`)
        .argParser(wholeNumber(option.min, option.max))
        .default(option.fallback);
    case 'choice':
      return new Option(`--${name} <value>`, `${label}: ${option.choices.map(({ value }) => value).join(', ')}`);
  }
}

function isWithin(text: string, min: number, max: number): boolean {
  return text.trim() !== '' && Number(text) >= min && Number(text) <= max;
}

function parseBleed(text: string): number {
  if (!isWithin(text, 0, MAX_BLEED)) throw new InvalidArgumentError(`Expected millimetres from 0 to ${MAX_BLEED}.`);
  return Number(text);
}

function parseOffset(text: string): Point {
  const parts = text.split(',');
  if (parts.length !== 2 || !parts.every((part) => isWithin(part, -MAX_OFFSET, MAX_OFFSET))) {
    throw new InvalidArgumentError(`Expected two distances from -${MAX_OFFSET} to ${MAX_OFFSET} mm, such as 2,-1.`);
  }
  return { x: Number(parts[0]), y: Number(parts[1]) };
}

function addReprint(text: string, earlier: Reprint[] = []): Reprint[] {
  const [, id = text, copies = '1'] = /^(.+)=([-+.\d\s]*)$/.exec(text) ?? [];
  return [...earlier, { id: id.trim(), count: wholeNumber(1, MAX_REPRINTS)(copies) }];
}

async function run(game: GameId, flags: Flags & Choices): Promise<void> {
  const { cards, components, reprint: reprints, list } = flags;
  const kit = await loadKit(game);
  const { content, photos } = await withPictures(game, await setFrom(game, cards, flags), flags);
  for (const option of kit.options(content)) {
    const expected = option.name in flags && expectedOf(option, flags[option.name]);
    if (expected) throw new Error(`--${option.name} "${flags[option.name]}" is invalid. Expected ${expected}.`);
  }
  const boards = await Promise.all((flags.board ?? []).map(boardFrom));
  const order = { title: GAMES[game].title, content, boards, settings: flags, choices: flags, components, reprints };
  const catalogue = catalogueOf(kit, order);
  if (list) return console.log(describe(catalogue));

  const { format } = flags;
  const plan = planOf(catalogue, order);
  if (plan.pages.length === 0) throw new Error('There is nothing to print.');
  const out =
    flags.out ?? `${[game, plan.extent, format !== 'pdf' && format].filter(Boolean).join('-')}.${extensionOf(format)}`;
  const settings = { ...flags, base: format === 'tts' ? baseFor(flags.base || out.replace(/\.zip$/i, '')) : '' };
  // The PDF maker is slow to load, and no other command needs it.
  const { printPlan, ZIP_SIGNATURE } = await import('../print/press.ts');
  const kind = plan.bundle ? { name: 'zip of pictures from this command', signature: ZIP_SIGNATURE } : PDF;
  const progress = createProgress(plan.bundle ? 'pictures' : 'pages');
  await writeOutput(out, kind, () => printPlan({ ...order, settings }, plan, readFonts(), progress, photos), cards);
  if (plan.continued.length > 0) console.error(`note: ${continuedNote(plan)}`);
  if (plan.blurred.length > 0) console.error(`note: ${blurredNote(plan)}`);
  const sides = isTwoSided(plan) ? `, two-sided on the ${flags.flip} edge` : '';
  const home = format === 'tts' ? `, which looks for them at ${settings.base}` : '';
  console.log(
    `${out}: ${counted(plan.pieces, 'piece')} ${plan.bundle ? 'as' : 'on'} ${describePlan(plan, settings)}${sides}${home}`,
  );
}

/** A folder may be given from here. A path on another kind of computer is left as it is. */
function baseFor(typed: string): string {
  if (addressOf(typed)) return typed;
  if (typed.includes('://')) throw new Error(`--base "${typed}" is not a web address that a file’s name can follow.`);
  return resolve(typed);
}

function describe(catalogue: readonly Component[]): string {
  return catalogue
    .flatMap(({ id, title, isExtra, pieces }) => [
      `${id}: ${title}${isExtra ? ' (only if named in --components)' : ''}`,
      ...pieces.map((piece) => {
        const names = namesOf(piece).join(' / ');
        return `  ${piece.id}: ${piece.count > 0 ? `${piece.count} × ${names}` : `${names} (only as a reprint)`}`;
      }),
    ])
    .join('\n');
}
