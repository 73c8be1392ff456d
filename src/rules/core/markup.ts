/** A designer's wording: `<i>`, `<b>`, `<hr>`, `<br>` and symbols such as `{2 gold}`. Any other markup is text. */

export interface Phrase {
  readonly text: string;
  readonly isBold: boolean;
  readonly isItalic: boolean;
  /** The keyword whose symbol comes before it. */
  readonly symbol?: string;
}

const MARK = /(<\/?(?:i|b|em|strong)>|\s*<[hb]r\s*\/?>\s*|\{[^{}\n]*\})/i;

/** @param keywords What braces may hold in this game, in lower case. */
export function paragraphsIn(wording: string, keywords: readonly string[] = []): Phrase[][] {
  const symbolic = new RegExp(`^\\{(.*?)((?:[-+−]?\\d+ ?)?(?<!\\p{L})(${keywords.join('|')})(?!\\p{L}).*)\\}$`, 'iu');
  const paragraphs: Phrase[][] = [[]];
  const face = { isBold: false, isItalic: false };
  for (const part of wording.split(MARK)) {
    const [, closing, tag = ''] = /^\s*<(\/?)(i|b|em|strong|hr|br)\s*\/?>\s*$/.exec(part.toLowerCase()) ?? [];
    const [, before = '', text = '', symbol] = symbolic.exec(part) ?? [];
    const phrases = paragraphs.at(-1) ?? [];
    if (tag === 'hr') paragraphs.push([]);
    else if (tag === 'br') phrases.push({ ...face, text: '\n' });
    else if (tag) face[tag === 'i' || tag === 'em' ? 'isItalic' : 'isBold'] = !closing;
    else if (symbol)
      phrases.push(
        { ...face, text: before, isBold: face.isBold || !/\d/.test(text) },
        { ...face, text, isBold: true, symbol: symbol.toLowerCase() },
      );
    else phrases.push({ ...face, text: part });
  }
  return paragraphs
    .map((phrases) => phrases.filter(({ text }) => text))
    .filter((phrases) => phrases.some(({ text }) => text.trim()));
}

/** A line for each paragraph, with no markup. */
export function plainLinesOf(wording = '', keywords?: readonly string[]): string[] {
  return paragraphsIn(wording, keywords).map((phrases) => phrases.map(({ text }) => text).join(''));
}

/** Words in italics are flavour, wherever they are typed. */
export function hasRules(wording = ''): boolean {
  return paragraphsIn(wording).some((phrases) => phrases.some(({ text, isItalic }) => !isItalic && text.trim()));
}
