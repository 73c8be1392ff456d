import type { JSX } from 'preact';
import type { Logged } from '../../rules/core/events.ts';
import type { GameId } from '../../rules/games.ts';
import { lazily } from '../ui/lazily.tsx';
import { openRule, useSession } from './context.ts';

const RuleSheet = lazily(() => import('../rules/RuleSheet.tsx'));

/** Opens a rule over the game. Give the id its game's `RuleId` type, so that the compiler checks it. */
export function Why({ rule }: { rule: string }): JSX.Element {
  return (
    <button
      type="button"
      class="why"
      data-rule={rule}
      onClick={() => {
        openRule.value = rule;
      }}
    >
      Why?
    </button>
  );
}

/** Events as the viewer may read them, each with its "Why?". */
export function Events({ events }: { events: readonly Logged[] }): JSX.Element {
  const lines = useSession().linesOf(events);
  return (
    <ul class="events plain-list">
      {lines.map(({ text, rule }, index) => (
        <li key={index}>
          {text} {rule && <Why rule={rule} />}
        </li>
      ))}
    </ul>
  );
}

export function RuleOpener({ game }: { game: GameId }): JSX.Element | null {
  const rule = openRule.value;
  return rule ? (
    <RuleSheet
      game={game}
      rule={rule}
      onClose={() => {
        openRule.value = undefined;
      }}
    />
  ) : null;
}
