import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { GameId } from '../../rules/games.ts';
import type { Situation } from '../../search/answer.ts';
import { lazily } from '../ui/lazily.tsx';

const Answers = lazily(() => import('./Answers.tsx'));

/** A question box. The index is fetched when it is first used. With no game, it asks all of them. */
export function Ask({ game, situation }: { game?: GameId; situation?: Situation }): JSX.Element {
  const question = useSignal<string | undefined>(undefined);
  return (
    <div class="stack">
      <input
        type="search"
        class="input"
        aria-label="Ask a rules question"
        placeholder="Ask a rules question"
        enterKeyHint="search"
        autoComplete="off"
        onFocus={() => {
          question.value ??= '';
        }}
        onInput={({ currentTarget }) => {
          question.value = currentTarget.value;
        }}
        onKeyDown={({ key, currentTarget }) =>
          key === 'Enter' && matchMedia('(hover: none)').matches && currentTarget.blur()
        }
      />
      {question.value !== undefined && <Answers game={game} situation={situation} question={question.value} />}
    </div>
  );
}
