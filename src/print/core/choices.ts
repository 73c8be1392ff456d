import { at } from '../../rules/core/lists.ts';
import { listed } from '../../rules/core/words.ts';
import type { Choices, KitOption } from './kit.ts';

export function fallbackOf(option: KitOption): Choices[string] {
  if (option.kind === 'switch') return false;
  return option.kind === 'number' ? option.fallback : at(option.choices, 0).value;
}

/** What the option takes, if not this value. */
export function expectedOf(option: KitOption, value: unknown): string | undefined {
  switch (option.kind) {
    case 'switch':
      return typeof value === 'boolean' ? undefined : 'on or off';
    case 'number': {
      const isInRange = Number.isInteger(value) && Number(value) >= option.min && Number(value) <= option.max;
      return isInRange ? undefined : `a whole number from ${option.min} to ${option.max}`;
    }
    case 'choice': {
      const values = option.choices.map((choice) => choice.value);
      return values.includes(value as string) ? undefined : listed(values, 'or');
    }
  }
}

/** A value for every option: the one given where it is valid, and otherwise the default. */
export function choicesFor(options: readonly KitOption[], given: Choices = {}): Choices {
  return Object.fromEntries(
    options.map((option) => {
      const value = given[option.name];
      return [option.name, value === undefined || expectedOf(option, value) ? fallbackOf(option) : value];
    }),
  );
}
