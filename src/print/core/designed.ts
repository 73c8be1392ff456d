/** What a designer's own columns do to a face, in every game. */
import { framedBy } from '../../rules/core/album.ts';
import type { COLOUR_NAMES, Designed, InSet, Look } from '../../rules/core/design.ts';
import { type Phrase, paragraphsIn } from '../../rules/core/markup.ts';
import type { Back } from './back.ts';
import type { Card } from './card.ts';
import type { Colour } from './drawing.ts';
import { BLACK, COLOURS, channelsOf, mix } from './palette.ts';
import type { Rich, Run } from './text.ts';

/** What stands before each keyword that a designer may put in braces. One with no picture is only set in bold. */
export type Symbols = Readonly<Record<string, Run | undefined>>;

const NAMED: Readonly<Record<(typeof COLOUR_NAMES)[number], Colour>> = {
  ...COLOURS,
  yellow: COLOURS.gold,
  cyan: '#1f7694',
  purple: COLOURS.violet,
  pink: '#b0467a',
  grey: COLOURS.slate,
  gray: COLOURS.slate,
  silver: '#6f7782',
  white: '#7d776c',
  black: '#38333a',
};

/** Of 255. A frame must carry parchment lettering. */
const BRIGHTEST = 125;

export function colourCalled(typed: string): Colour {
  if (!typed.startsWith('#')) return Object.entries(NAMED).find(([name]) => name === typed)?.[1] ?? COLOURS.slate;
  const [red = 0, green = 0, blue = 0] = channelsOf(typed);
  const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
  return brightness > BRIGHTEST ? mix(typed, BLACK, (brightness - BRIGHTEST) / (brightness - 28)) : typed;
}

/** A face in the designer's colour, with their picture. */
export function dressed<Face extends Pick<Card, 'colour' | 'own'>>(face: Face, look: InSet<Look>): Face {
  const own = framedBy(look.design?.album, look);
  return { ...face, ...(look.colour && { colour: colourCalled(look.colour) }), ...(own && { own }) };
}

/**
 * A face with the designer's colour and words.
 *
 * @param ourLine What we say of a built-in card. Any other has its designer's line.
 */
export function designed(face: Card, look: InSet<Look>, symbols: Symbols, ourLine?: string): Card {
  const { subtype, wording, text, flavour, set, artist, design } = look;
  const paragraphsOf = (words = ''): Rich[] =>
    paragraphsIn(words, Object.keys(symbols)).map((phrases) => phrases.flatMap((phrase) => runsOf(phrase, symbols)));
  const rules = [
    ...(wording ? paragraphsOf(wording) : (face.rules ?? [])),
    ...paragraphsOf(text),
    ...paragraphsOf(flavour && `<i>${flavour}`),
  ];
  const kind = dotted([face.kind, subtype]);
  const note = dotted([face.note, set, ourLine ?? design?.designer, artist && ['Art: ', artist]]);
  return { ...dressed(face, look), kind, rules, note };
}

export function withOwnBack({ design }: Designed, back: Back): Back {
  return { ...back, own: framedBy(design?.album, design?.back) };
}

/** A back carries the designer's line, unless it has a pile to name or is their own picture. */
export function backIn(content: Designed, back: Back, ourLine?: string): Back {
  const line = content.design?.back ? undefined : (content.design?.designer ?? ourLine);
  return withOwnBack(content, { ...back, pile: back.pile ?? line });
}

function runsOf({ text, isBold, isItalic, symbol }: Phrase, symbols: Symbols): Run[] {
  const picture = symbol && symbols[symbol];
  if (picture) return [picture, { bold: ` ${text.replace(' ', '\u00a0')}`.replace(' ', '\u00a0') }];
  return [isBold ? { bold: text } : isItalic ? { italic: text } : text];
}

function dotted(parts: readonly (Rich | undefined)[]): Rich | undefined {
  const runs = parts.flatMap((part): Run[] => (part ? [' · ', ...(typeof part === 'string' ? [part] : part)] : []));
  return runs.length > 0 ? runs.slice(1) : undefined;
}
