import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { namesOf, type Piece } from '../../print/core/kit.ts';
import { MAX_REPRINTS, type Reprint } from '../../print/core/order.ts';
import { folded } from '../../rules/core/folding.ts';
import type { GameId } from '../../rules/games.ts';
import { Sheet } from '../ui/Sheet.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import { DrawingView } from './DrawingView.tsx';
import { InSight } from './InSight.tsx';
import styles from './Shop.module.css';

interface Props {
  game: GameId;
  pieces: readonly Piece[];
  reprints: readonly Reprint[];
  onChange(reprints: readonly Reprint[]): void;
  onClose(): void;
}

const MOST_LISTED = 200;

export function ReprintPicker({ game, pieces, reprints, onChange, onClose }: Props): JSX.Element {
  const [search, setSearch] = useState('');
  const found = pieces.filter((piece) => namesOf(piece).some((name) => folded(name).includes(folded(search))));
  const countOf = (id: string): number => reprints.find((reprint) => reprint.id === id)?.count ?? 0;
  const setCount = (id: string, count: number): void =>
    onChange([...reprints.filter((reprint) => reprint.id !== id), ...(count > 0 ? [{ id, count }] : [])]);
  const done = (
    <button type="button" class="button primary" onClick={onClose}>
      Done
    </button>
  );

  return (
    <Sheet title="Choose pieces" onClose={onClose} actions={done} tall>
      <input
        type="search"
        class="input"
        aria-label="Find a piece"
        placeholder="Find a piece"
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      <div class="stack">
        {found.slice(0, MOST_LISTED).map(({ id, name, alias, front }) => (
          <Stepper
            key={id}
            label={name}
            value={countOf(id)}
            min={0}
            max={MAX_REPRINTS}
            onChange={(count) => setCount(id, count)}
          >
            <span class="row">
              <InSight class={styles.thumbnail} aspectRatio={1}>
                {() => <DrawingView drawing={front} game={game} label={name} />}
              </InSight>
              <span class="grow">
                {name}
                {alias && <span class="muted small"> · {alias}</span>}
              </span>
            </span>
          </Stepper>
        ))}
      </div>
      {found.length === 0 && <p class="muted">No piece has that name.</p>}
      {found.length > MOST_LISTED && (
        <p class="muted">Type part of a name to find the other {found.length - MOST_LISTED}.</p>
      )}
    </Sheet>
  );
}
