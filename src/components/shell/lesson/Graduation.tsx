import type { JSX } from 'preact';
import type { Tuition } from '../../../platform/open-lesson.ts';
import { url } from '../../../platform/urls.ts';
import styles from './Teaching.module.css';

/** What follows a lesson's win, in place of a game's chart and Rematch. */
export function Graduation({ tuition: { lesson, session, startAgain } }: { tuition: Tuition }): JSX.Element {
  return (
    <>
      <section class="panel stack" aria-labelledby="advice">
        <h3 id="advice" class="eyebrow">
          In a real game
        </h3>
        <ul class={styles.advice}>
          {lesson.advice.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </section>
      <div class="actions sticky-actions">
        <button type="button" class="button" onClick={startAgain}>
          Again
        </button>
        <a class="button primary" href={url(`${session.game}/play/`)}>
          Play a real game
        </a>
      </div>
    </>
  );
}
