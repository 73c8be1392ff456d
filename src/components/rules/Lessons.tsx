/** The parts of a rules page that are drawn once, when the site is built. */
import type { JSX } from 'preact';
import type { Guide } from './guide.ts';
import styles from './Rules.module.css';

function RuleLink({ rule }: { rule: string }): JSX.Element {
  return <a href={`#${rule}`}>Why?</a>;
}

export function TurnAtAGlance({ turn }: Pick<Guide, 'turn'>): JSX.Element {
  return (
    <ol class={`${styles.turn} plain-list stack`}>
      {turn.map(({ title, text, rule }) => (
        <li key={title} class="panel">
          <p>
            <b>{title}.</b> {text} <RuleLink rule={rule} />
          </p>
        </li>
      ))}
    </ol>
  );
}

export function Parts({ parts }: Pick<Guide, 'parts'>): JSX.Element {
  return (
    <>
      {parts.map(({ title, picture, notes }) => (
        <article key={title} class={`${styles.illustrated} panel`}>
          <div class={styles.picture}>{picture}</div>
          <div class="stack">
            <h3>{title}</h3>
            <ul class="stack">
              {notes.map((note) => (
                <li key={note}>{note}</li>
              ))}
            </ul>
          </div>
        </article>
      ))}
    </>
  );
}

export function Examples({ examples }: Pick<Guide, 'examples'>): JSX.Element {
  return (
    <>
      {examples.map(({ title, story, picture, lines }) => (
        <article key={title} class={`${styles.illustrated} panel`}>
          <div class={styles.picture}>{picture}</div>
          <div class="stack">
            <h3>{title}</h3>
            <p>{story}</p>
            <ol class="events muted">
              {lines.map(({ text, rule }, index) => (
                <li key={index}>
                  {text} <RuleLink rule={rule} />
                </li>
              ))}
            </ol>
          </div>
        </article>
      ))}
    </>
  );
}
