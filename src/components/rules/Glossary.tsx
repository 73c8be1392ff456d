import type { JSX } from 'preact';
import type { Rulebook } from '../../rules/core/rulebook.ts';
import styles from './Rules.module.css';

export function Glossary({ glossary }: Pick<Rulebook, 'glossary'>): JSX.Element {
  return (
    <dl class={`${styles.section} panel`}>
      {glossary
        .toSorted((left, right) => left.term.localeCompare(right.term))
        .map(({ term, text, rule }) => (
          <div key={term}>
            <dt>
              <a href={`#${rule}`}>
                <b>{term}</b>
              </a>
            </dt>
            <dd>{text}</dd>
          </div>
        ))}
    </dl>
  );
}
