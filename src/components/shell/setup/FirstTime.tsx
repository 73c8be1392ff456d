import type { JSX } from 'preact';
import { url } from '../../../platform/urls.ts';
import { Switch } from '../../ui/Switch.tsx';
import { useDraft } from '../../ui/useDraft.ts';
import { useNewGame } from './NewGame.tsx';

/** A first game that is tense but winnable: see docs/balance.md. */
export interface Recommended {
  readonly words: string;
  readonly isChosen: boolean;
  choose(): void;
}

/** What a set-up form offers to those who are new to its game. */
export function FirstTime({ recommended }: { recommended?: Recommended }): JSX.Element {
  const { game, mode } = useNewGame();
  const isTaught = useDraft<boolean>('is-taught', false);
  return (
    <section class="panel stack" aria-label="First game">
      {mode === 'table' ? (
        <Switch
          label={<b>First game? Teach the table</b>}
          note="A pictured set-up, then a few words to read aloud at each step."
          checked={isTaught.value}
          onChange={(isOn) => (isTaught.value = isOn)}
        />
      ) : (
        <a class="button" href={url(`${game}/learn/`)}>
          New to it? Learn in five minutes
        </a>
      )}
      {recommended && (
        <div class="row">
          <p class="grow small">
            <b>A good first game:</b> {recommended.words}.
          </p>
          <button type="button" class="button" disabled={recommended.isChosen} onClick={recommended.choose}>
            {recommended.isChosen ? 'Chosen' : 'Use it'}
          </button>
        </div>
      )}
    </section>
  );
}
