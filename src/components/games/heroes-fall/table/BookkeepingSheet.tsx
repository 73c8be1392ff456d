import type { JSX } from 'preact';
import { Why } from '../../../shell/Why.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import type { TableSession } from '../shared/sessions.ts';
import { BookkeepingSwitch } from './BookkeepingSwitch.tsx';

export default function BookkeepingSheet({
  session,
  onClose,
}: {
  session: TableSession;
  onClose(): void;
}): JSX.Element {
  const { isQuick, players } = session.view;
  return (
    <Sheet title="What the helper keeps" onClose={onClose}>
      <BookkeepingSwitch
        isQuick={isQuick}
        hasHeroes={players.some(({ heroes }) => heroes.length > 0)}
        onChange={(value) => session.play({ type: 'bookkeeping', isQuick: value })}
      />
      <p class="muted">
        To correct a player’s levels or totals, tap their name. <Why rule="helper" />
      </p>
    </Sheet>
  );
}
