import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { rulings } from '../../platform/rulings.ts';
import { rulingOn } from '../../rules/core/rulings.ts';
import { GAMES, type GameId } from '../../rules/games.ts';
import { type Answer, QUESTION_LIMIT, QUESTION_TOO_LONG, type Situation, UNSURE } from '../../search/answer.ts';
import { createAssistant } from '../../search/assistant.ts';
import { useLoaded } from '../ui/useLoaded.ts';
import styles from './Answers.module.css';
import { Ruled } from './Ruled.tsx';
import { RuleText } from './RuleText.tsx';

const MOST_ANSWERS = 4;
const KINDS = { rule: 'Rule', term: 'Glossary', card: 'Card' };

interface Props {
  game?: GameId;
  question: string;
  situation?: Situation;
}

export default function Answers({ game, question, situation }: Props): JSX.Element | null {
  const ask = useMemo(() => createAssistant(game, rulings.value), [game, rulings.value]);
  const isTooLong = question.length > QUESTION_LIMIT;
  // The moment is that of the question, so a bot's move does not reorder what is being read.
  const found = useLoaded(
    async () => ({ question, answers: isTooLong ? [] : (await ask(question, situation)).slice(0, MOST_ANSWERS) }),
    [ask, question],
  );
  if (!found || found.question.trim().length < 2) return null;
  const { answers } = found;
  const [best] = answers;
  const nothing = isTooLong
    ? QUESTION_TOO_LONG
    : 'The rules have no answer to that. Try other words, or agree on it at the table.';

  return (
    <section class="stack" aria-label="Answers">
      <p class={best?.sure ? 'unseen' : best ? styles.unsure : 'panel'} role="status">
        {best?.sure ? `Best answer: ${best.title}` : best ? UNSURE : nothing}
      </p>
      {answers.map((answer) => (
        <Found key={`${answer.game}/${answer.kind}/${answer.title}`} answer={answer} isOwnGame={answer.game === game} />
      ))}
    </section>
  );
}

/** A sure answer is given whole. A near one gives its leading line, and opens. */
function Found({ answer, isOwnGame }: { answer: Answer; isOwnGame: boolean }): JSX.Element {
  const { id, game, kind, title, sure } = answer;
  const heading = (
    <span class="eyebrow">
      {isOwnGame ? KINDS[kind] : GAMES[game].title} · {title}
    </span>
  );
  const whole =
    kind === 'card' ? (
      <RuleText {...answer} />
    ) : (
      <Ruled game={game} rule={id} title={title}>
        <RuleText {...answer} />
      </Ruled>
    );
  const ruling = rulingOn(rulings.value, { game, rule: id });
  return (
    <article class={sure ? 'panel answer' : `panel ${styles.near}`} translate data-colour={GAMES[game].colour}>
      {sure ? (
        <>
          {heading}
          {whole}
        </>
      ) : (
        <details>
          <summary>
            {heading}
            <span key={ruling} class={`small ${styles.lead}`}>
              {ruling ? `Your group’s ruling: ${ruling}` : answer.answer}
            </span>
          </summary>
          {whole}
        </details>
      )}
    </article>
  );
}
