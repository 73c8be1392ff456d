import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Component, piecesIn } from '../../print/core/kit.ts';
import { distinctPieces, type Order, type Reprint } from '../../print/core/order.ts';
import type { GameId } from '../../rules/games.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { Switch } from '../ui/Switch.tsx';
import { ReprintPicker } from './ReprintPicker.tsx';

interface Props {
  game: GameId;
  catalogue: readonly Component[];
  order: Order;
  onToggle(id: string, isOn: boolean): void;
  onReprints(reprints: readonly Reprint[] | undefined): void;
  onSleeved(sleeved: boolean): void;
}

const SCOPES = [
  { value: false, label: 'Components' },
  { value: true, label: 'Single pieces' },
];

/** Whole components, or single pieces to replace lost ones. */
export function Contents({ game, catalogue, order, onToggle, onReprints, onSleeved }: Props): JSX.Element {
  const [isPicking, setPicking] = useState(false);
  const { reprints, components = [] } = order;
  const pieces = distinctPieces(catalogue);
  const nameOf = (id: string): string | undefined => pieces.find((piece) => piece.id === id)?.name;
  const hasStorage = components.includes('box') || components.includes('dividers');

  return (
    <div class="stack">
      <Segmented
        label="Print"
        hideLabel
        options={SCOPES}
        value={reprints !== undefined}
        onChange={(isSingle) => onReprints(isSingle ? [] : undefined)}
      />
      {reprints ? (
        <div class="panel stack">
          <p>
            {reprints.map(({ id, count }) => `${count} × ${nameOf(id)}`).join(', ') ||
              'Replace a lost or changed piece without printing the rest.'}
          </p>
          <button type="button" class="button" onClick={() => setPicking(true)}>
            Choose pieces
          </button>
        </div>
      ) : (
        <div class="panel">
          {catalogue.map((component) => (
            <Switch
              key={component.id}
              label={
                <>
                  {component.title} <span class="muted small">× {piecesIn([component])}</span>
                </>
              }
              checked={components.includes(component.id)}
              onChange={(isOn) => onToggle(component.id, isOn)}
            />
          ))}
          {hasStorage && (
            <Switch
              label="Cards are in sleeves"
              note="Makes the box and dividers larger."
              checked={order.settings.sleeved}
              onChange={onSleeved}
            />
          )}
        </div>
      )}
      {reprints && isPicking && (
        <ReprintPicker
          game={game}
          pieces={pieces}
          reprints={reprints}
          onChange={onReprints}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
