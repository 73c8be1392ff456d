import type { JSX } from 'preact';
import { detailOf, type Statement } from '../../rules/core/rulebook.ts';
import styles from './Answers.module.css';

/** A rule's words: the answer in bold, the detail, and where it comes from. */
export function RuleText({ answer, text, source, house }: Statement): JSX.Element {
  return (
    <div class={styles.rule}>
      <p>
        <b>{answer}</b> {detailOf({ answer, text })}
      </p>
      <p class="muted small">{house ? <span class="tag">Our house ruling</span> : <cite>{source}</cite>}</p>
    </div>
  );
}
