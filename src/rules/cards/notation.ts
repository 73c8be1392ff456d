/**
 * The parts from which each game builds its notation. Every part both reads and writes, so the two cannot drift,
 * and the compiler insists on a part for every effect and every field.
 */
import { at } from '../core/lists.ts';
import { Words, wholeIn, wordsIn } from './scanner.ts';

/** Picks an index below the count. */
export type Chooser = (count: number) => number;

export interface Form<Value> {
  /** As the manual shows it: `draw N`. */
  readonly shape: string;
  readonly read: (words: Words) => { value: Value } | undefined;
  readonly write: (value: Value) => string;
  /** Some value of this form. Choosing 0 throughout gives the plainest. */
  readonly example: (choose: Chooser) => Value;
}

/** A form for each field, in the order in which they are written. */
export type Fields<Value> = { readonly [Field in keyof Required<Value>]: Form<Value[Field]> };

type OfKind<Union, Tag extends string, Kind> =
  Union extends Record<Tag, infer Kinds> ? (Kind extends Kinds ? Union : never) : never;

/** For each kind of effect, the fields that follow its keyword. */
type Vocabulary<Union extends Record<Tag, string>, Tag extends string> = {
  readonly [Kind in Union[Tag]]: Fields<Omit<OfKind<Union, Tag, Kind>, Tag>>;
};

/** Reads the whole text, or throws a `Misfit`. */
export function parse<Value>(form: Form<Value>, text: string): Value {
  const words = new Words(text);
  const found = form.read(words);
  if (found && words.next === undefined) return found.value;
  if (found) words.want('nothing more');
  throw words.misfit();
}

function keyword(text: string): (words: Words) => boolean {
  const phrase = wordsIn(text);
  const label = /\p{L}/u.test(text) ? text : `“${text.trim()}”`;
  return (words) => words.take(phrase, label);
}

function spaced(parts: readonly string[]): string {
  return parts.filter(Boolean).join(' ');
}

/** `3`, `+3`, `-3` or `3.0`. */
export function whole(min: number, max: number): Form<number> {
  const plainest = Math.max(min, Math.min(max, 1));
  return {
    shape: 'N',
    read(words) {
      const start = words.position;
      const sign = words.next === '-' || words.next === '+' ? words.next : '';
      if (sign) words.position++;
      const value = wholeIn(sign + words.next, min, max);
      if (value !== undefined) {
        words.position++;
        return { value };
      }
      if (sign === '-') words.position = start;
      return words.want(`a whole number from ${min} to ${max}`);
    },
    write: String,
    example: (choose) => min + ((plainest - min + choose(max - min + 1)) % (max - min + 1)),
  };
}

/** A number that is written with its sign. */
export function change(min: number, max: number): Form<number> {
  return { ...whole(min, max), shape: min < 0 ? '±N' : '+N', write: (value) => `${value < 0 ? '' : '+'}${value}` };
}

/** @param shape What the manual calls these words, where there are too many to spell out. */
export function oneOf<const Word extends string>(choices: readonly Word[], shape = choices.join('/')): Form<Word> {
  const keywords = choices.map((value) => ({ value, take: keyword(value) }));
  return {
    shape,
    read(words) {
      const start = words.position;
      let longest: { value: Word; end: number } | undefined;
      for (const { value, take } of keywords) {
        if (take(words) && words.position > (longest?.end ?? start)) longest = { value, end: words.position };
        words.position = start;
      }
      words.position = longest?.end ?? start;
      return longest;
    },
    write: (value) => value,
    example: (choose) => at(choices, choose(choices.length)),
  };
}

/** A name, which runs to the end. */
export function named(shape: string, maxLength: number, sample: string): Form<string> {
  return {
    shape,
    read(words) {
      const start = words.position;
      const value = words.takeRest().trim();
      if (value && value.length <= maxLength) return { value };
      words.position = start;
      return words.want(`a name of up to ${maxLength} characters`);
    },
    write: (value) => value,
    example: () => sample,
  };
}

export function after<Value>(word: string, form: Form<Value>): Form<Value> {
  const take = keyword(word);
  return {
    shape: spaced([word, form.shape]),
    read: (words) => (take(words) ? form.read(words) : undefined),
    write: (value) => spaced([word, form.write(value)]),
    example: form.example,
  };
}

export function before<Value>(form: Form<Value>, word: string): Form<Value> {
  const take = keyword(word);
  const join = (text: string): string => (word === ':' ? text + word : spaced([text, word]));
  return {
    shape: join(form.shape),
    read(words) {
      const found = form.read(words);
      return found && take(words) ? found : undefined;
    },
    write: (value) => join(form.write(value)),
    example: form.example,
  };
}

export function optional<Value>(form: Form<Value>): Form<Value | undefined> {
  return {
    shape: `[${form.shape}]`,
    read(words) {
      const start = words.position;
      const found = form.read(words);
      if (!found) words.position = start;
      return found ?? { value: undefined };
    },
    write: (value) => (value === undefined ? '' : form.write(value)),
    example: (choose) => (choose(2) === 0 ? undefined : form.example(choose)),
  };
}

/** A word that is there or not. */
export function flag(word: string): Form<true | undefined> {
  return optional(
    after<true>(word, { shape: '', read: () => ({ value: true }), write: () => '', example: () => true }),
  );
}

/** One or more, with a separator that is written as given: `'; '`. A separator left at the end does no harm. */
export function series<Item>(form: Form<Item>, separator: string, max: number): Form<readonly Item[]> {
  const take = keyword(separator);
  return {
    shape: `${form.shape}${separator}…`,
    read(words) {
      const value: Item[] = [];
      do {
        if (value.length > 0 && words.next === undefined) break;
        if (value.length === max)
          return words.want(`no more than ${max} parts joined by “${separator.trim()}”, so nothing`);
        const found = form.read(words);
        if (!found) return undefined;
        value.push(found.value);
      } while (take(words));
      return { value };
    },
    write: (items) => items.map(form.write).join(separator),
    example: (choose) => Array.from({ length: 1 + choose(max) }, () => form.example(choose)),
  };
}

type Loose = Record<string, unknown>;

/** Fields one after another. One that is not there is left out of the value. */
export function fields<Value>(forms: Fields<Value>): Form<Value> {
  const parts = Object.entries(forms as Record<string, Form<unknown>>);
  const gather = (entries: [string, unknown][]): Value =>
    Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Value;
  return {
    shape: spaced(parts.map(([, form]) => form.shape)),
    read(words) {
      const entries: [string, unknown][] = [];
      for (const [field, form] of parts) {
        const found = form.read(words);
        if (!found) return undefined;
        entries.push([field, found.value]);
      }
      return { value: gather(entries) };
    },
    write: (value) => spaced(parts.map(([field, form]) => form.write((value as Loose)[field]))),
    example: (choose) => gather(parts.map(([field, form]) => [field, form.example(choose)])),
  };
}

/** A form with a keyword for each kind, and each kind's own form for the manual. */
export interface Terms<Union> extends Form<Union> {
  readonly each: readonly Form<Union>[];
}

/** An effect is written as its kind, which the field `tag` holds, and then its other fields. */
export function terms<Union extends Record<Tag, string>, Tag extends string>(
  tag: Tag,
  vocabulary: Vocabulary<Union, Tag>,
): Terms<Union> {
  const forms = new Map(
    Object.entries<object>(vocabulary).map(([kind, rest]) => [
      kind,
      fields({ [tag]: oneOf([kind]), ...rest } as unknown as Fields<Union>),
    ]),
  );
  const each = [...forms.values()];
  const kinds = oneOf([...forms.keys()]);
  return {
    shape: 'EFFECT',
    each,
    read(words) {
      const start = words.position;
      const kind = kinds.read(words)?.value;
      words.position = start;
      return kind ? forms.get(kind)?.read(words) : undefined;
    },
    write: (value) => forms.get(value[tag])?.write(value) ?? value[tag],
    example: (choose) => at(each, choose(each.length)).example(choose),
  };
}

/** One line of a notation's manual. */
export interface Entry {
  readonly shape: string;
  readonly example: string;
  /** The wording that the example gives a card. */
  readonly meaning: string;
}

export function entriesOf<Union>({ each }: Terms<Union>, describe: (value: Union) => string): Entry[] {
  return each.map(({ shape, example, write }) => {
    const value = example(() => 0);
    return { shape, example: write(value), meaning: describe(value) };
  });
}
