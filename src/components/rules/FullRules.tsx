import type { JSX } from 'preact';
import type { Rulebook } from '../../rules/core/rulebook.ts';
import styles from './Rules.module.css';
import { RuleText } from './RuleText.tsx';

export function FullRules({ sections }: Pick<Rulebook, 'sections'>): JSX.Element {
  return (
    <>
      {sections.map((section) => (
        <section key={section.title} class={`${styles.section} panel`}>
          <h3>{section.title}</h3>
          {section.rules.map(({ id, title, text, house }) => (
            <div key={id} id={id}>
              <h4 class="eyebrow">{title}</h4>
              <RuleText text={text} house={house} />
            </div>
          ))}
        </section>
      ))}
    </>
  );
}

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
