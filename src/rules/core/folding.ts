/** Straight, curly and angled, and the accents that get typed for an apostrophe. */
const QUOTATION_MARKS = /['"`´ʻʼ‘-‟′″«»‹›＂＇「-』]/g;

/** Accents, and the optional vowel points of Hebrew and Arabic. The marks of Hindi, Thai or kana spell the word. */
const ACCENTS = /(?=\p{M})[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/gu;

/** Letters that Unicode does not take apart, as they are typed on a keyboard that lacks them. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  æ: 'ae',
  ð: 'd',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  ł: 'l',
  ŋ: 'n',
  ø: 'o',
  œ: 'oe',
  ß: 'ss',
  ŧ: 't',
  þ: 'th',
  ς: 'σ',
};

/** What is left of some words however they are typed: “Æther’s  Łuk” gives `aethers luk`. For comparing, never for showing. */
export function folded(text: string): string {
  return text
    .replace(QUOTATION_MARKS, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[‐-―−]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
}

/** Whether some folded text has every word of a search, in any order. A sentence's punctuation is not searched for. */
export function matcherFor(query: string): (foldedText: string) => boolean {
  const words = folded(query).split(/[\s,;:.!?]+/);
  return (text) => words.every((word) => text.includes(word));
}

/** The name that was typed, however loosely: `kings-lair` finds “King’s Lair”. */
export function nameAmong(names: readonly string[], typed: string): string | undefined {
  const squashed = (name: string): string => folded(name).replace(/[ -]/g, '');
  return names.find((name) => name === typed) ?? names.find((name) => squashed(name) === squashed(typed));
}
