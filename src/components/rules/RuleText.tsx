import type { JSX } from 'preact';
import type { Rule } from '../../rules/core/rulebook.ts';

export function HouseTag(): JSX.Element {
  return <span class="tag">Our house ruling</span>;
}

/** A rule's words, with the answer that opens them set in bold. */
export function RuleText({ text, house }: Pick<Rule, 'text' | 'house'>): JSX.Element {
  const [answer, ...rest] = text.split(/(?<=[.!?]) /);
  return (
    <p>
      <b>{answer}</b> {rest.join(' ')} {house && <HouseTag />}
    </p>
  );
}
