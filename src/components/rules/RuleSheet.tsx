import type { JSX } from 'preact';
import { rulesOf } from '../../rules/core/rulebook.ts';
import { type GameId, loadRulebook } from '../../rules/games.ts';
import { Sheet } from '../ui/Sheet.tsx';
import { useLoaded } from '../ui/useLoaded.ts';
import { Ask } from './Ask.tsx';
import { RuleText } from './RuleText.tsx';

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
  if (!book) return null;
  const rule = rulesOf(book).find((each) => each.id === id);
  return (
    <Sheet title={rule?.title ?? 'An unknown rule'} onClose={onClose}>
      {rule ? <RuleText {...rule} /> : <p>This release has no rule by that name.</p>}
      <Ask game={game} />
    </Sheet>
  );
}
