import type { JSX } from 'preact';
import { GAME_IDS, GAMES, type GameId } from '../../rules/games.ts';
import { QUESTION_LIMIT, QUESTION_TOO_LONG } from '../../search/assistant.ts';
import { loadAssistant } from '../../search/load.ts';
import { useLoaded } from '../ui/useLoaded.ts';
import { RuleText } from './RuleText.tsx';

const MOST_ANSWERS = 4;
const KINDS = { rule: 'Rule', term: 'Glossary', card: 'Card' };

export default function Answers({ game, question }: { game?: GameId; question: string }): JSX.Element | null {
  const assistants = useLoaded(
    () => Promise.all((game ? [game] : GAME_IDS).map(async (id) => ({ id, ask: await loadAssistant(id) }))),
    [game],
  );
  if (!assistants || question.trim().length < 2) return null;
  if (question.length > QUESTION_LIMIT)
    return (
      <p class="panel" role="status">
        {QUESTION_TOO_LONG}
      </p>
    );
  const answers = assistants
    .flatMap(({ id, ask }) => ask(question).map((answer) => ({ ...answer, about: GAMES[id] })))
    .sort((left, right) => right.score - left.score)
    .slice(0, MOST_ANSWERS);

  return (
    <section class="stack" aria-label="Answers">
      {answers.map(({ about, kind, title, text, house }, rank) => (
        <article
          key={`${about.title}/${kind}/${title}`}
          class={rank === 0 ? 'panel answer' : 'panel small'}
          translate
          data-colour={about.colour}
        >
          <p class="eyebrow">
            {game ? KINDS[kind] : about.title} · {title}
          </p>
          <RuleText text={text} house={house} />
        </article>
      ))}
      <p class={answers[0] ? 'unseen' : 'panel'} role="status">
        {answers[0]
          ? `Best answer: ${answers[0].title}`
          : 'The rules have no answer to that. Try other words, or agree on it at the table.'}
      </p>
    </section>
  );
}
