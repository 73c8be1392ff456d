import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { rulesOf, statementOf } from '../../rules/core/rulebook.ts';
import { type GameId, loadRulebook } from '../../rules/games.ts';
import { ShellContext } from '../shell/context.ts';
import { Sheet } from '../ui/Sheet.tsx';
import { useLoaded } from '../ui/useLoaded.ts';
import { Ask } from './Ask.tsx';
import { Ruled } from './Ruled.tsx';
import { RuleText } from './RuleText.tsx';
import { situationOf } from './situation.ts';

export default function RuleSheet({
  game,
  rule: id,
  onClose,
}: {
  game: GameId;
  rule: string;
  onClose(): void;
}): JSX.Element | null {
  const book = useLoaded(() => loadRulebook(game), [game]);
  const session = useContext(ShellContext)?.session;
  if (!book) return null;
  const rule = rulesOf(book).find((each) => each.id === id);
  const { rules, words } = session ? situationOf(session) : { rules: [], words: '' };
  return (
    <Sheet title={rule?.title ?? 'An unknown rule'} onClose={onClose}>
      {rule ? (
        <Ruled game={game} rule={id} title={rule.title}>
          <RuleText {...statementOf(rule)} />
        </Ruled>
      ) : (
        <p>This release has no rule by that name.</p>
      )}
      <Ask game={game} situation={{ rules: [id, ...rules], words }} />
    </Sheet>
  );
}
