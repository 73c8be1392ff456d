import type { ComponentChildren, JSX } from 'preact';
import { chosenSet } from '../../../platform/shelf.ts';
import { url } from '../../../platform/urls.ts';
import { GAMES } from '../../../rules/games.ts';
import { ContinueCard, MODE_NAMES } from '../../site/ContinueCard.tsx';
import { Select } from '../../ui/Select.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { RuleOpener } from '../Why.tsx';
import { FirstTime, type Recommended } from './FirstTime.tsx';
import { useNewGame } from './NewGame.tsx';

interface Props {
  onStart(): void;
  /** Why the game cannot start yet. */
  problem?: string;
  recommended?: Recommended;
  children: ComponentChildren;
}

/** The page around a game's set-up fields: Continue, the choice of set, the daily deal and Start. */
export function SetupForm({ onStart, problem, recommended, children }: Props): JSX.Element {
  const { game, mode, unfinished, isNew, sets, set, passedOver, isDaily, setDaily } = useNewGame();
  const about = GAMES[game];
  const leftOut = mode === 'play' ? set?.leftOut : undefined;
  const remark = passedOver
    ? `“${passedOver.name}” cannot be played, so this game has the built-in cards. ${passedOver.lacks?.[0]}`
    : leftOut &&
      `“${set?.name}” is played without ${leftOut.length === 1 ? 'the card that only prints' : `the ${leftOut.length} cards that only print`}.`;

  return (
    <div class="page">
      <TopBar title={about.title} subtitle={`${MODE_NAMES[mode]} · new game`}>
        <a class="button quiet" href={url(`${game}/rules/`)}>
          Rules
        </a>
      </TopBar>
      <main class="stack loose">
        {unfinished && <ContinueCard head={unfinished} />}
        {isNew && <FirstTime recommended={recommended} />}
        {children}
        {sets.length > 0 && (
          <Select
            label={about.hasCards ? 'Card set' : 'Figures'}
            options={[{ value: '', label: 'Built-in' }, ...sets.map(({ id, name }) => ({ value: id, label: name }))]}
            value={set?.id ?? ''}
            onChange={(id) => {
              chosenSet(game).value = id;
            }}
          />
        )}
        {mode === 'play' && (
          <Switch
            label="Today’s deal"
            note="Everyone with the same set-up gets the same luck today."
            checked={isDaily}
            onChange={setDaily}
          />
        )}
        {!isNew && <FirstTime recommended={recommended} />}
        <div class="sticky-actions stack">
          {remark && (
            <p class="panel small">
              {remark} <a href={url(`${game}/cards/`)}>See why</a>
            </p>
          )}
          {problem && (
            <p class="panel notice" role="alert">
              {problem}
            </p>
          )}
          <button type="button" class="button primary" disabled={problem !== undefined} onClick={onStart}>
            Start
          </button>
        </div>
      </main>
      <RuleOpener game={game} />
    </div>
  );
}
