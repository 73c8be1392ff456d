import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { designOf } from '../../platform/card-sets.ts';
import { countCards } from '../../rules/cards/card-format.ts';
import { DESIGN_LIMITS } from '../../rules/core/design.ts';
import { BUILT_IN, NAME_LIMIT } from '../../rules/core/shelf-item.ts';
import { counted } from '../../rules/core/words.ts';
import { RecentlyDeleted } from '../history/RecentlyDeleted.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import type { Workshop } from './workshop.ts';

/** Chooses, names, copies and deletes sets. */
export function SetsSheet({ workshop, onClose }: { workshop: Workshop; onClose(): void }): JSX.Element {
  const { cardFormat, chosen } = workshop;
  const set = workshop.set.value;
  const sets = [{ id: '', name: BUILT_IN, data: cardFormat.stock }, ...workshop.sets.value];

  const actions = (
    <>
      {set && (
        <button type="button" class="button danger" onClick={() => workshop.remove(set.id).then(onClose)}>
          Delete
        </button>
      )}
      <button
        type="button"
        class="button"
        onClick={() => workshop.add(set?.name ?? '', workshop.rows.value, designOf(set?.data ?? {}))}
      >
        Make a copy
      </button>
      <button type="button" class="button primary" onClick={onClose}>
        Done
      </button>
    </>
  );

  return (
    <Sheet title="Card sets" onClose={onClose} actions={actions}>
      <p class="muted small">
        The chosen set is the one that you play, print and use at the table. Sets are kept on this device.
      </p>
      <div class="stack">
        {sets.map(({ id, name, data }) => (
          <button
            key={id}
            type="button"
            class="button"
            aria-pressed={id === (set?.id ?? '')}
            onClick={() => {
              chosen.value = id;
            }}
          >
            {id === (set?.id ?? '') && <Check size={18} />}
            <span class="clipped">{name}</span>
            <span class="grow" />
            <small>{counted(countCards(cardFormat, cardFormat.rowsOf(data)), 'card')}</small>
          </button>
        ))}
      </div>
      {set && (
        <label class="field" key={set.id}>
          <span class="eyebrow">Name of this set</span>
          <input
            class="input"
            maxLength={NAME_LIMIT}
            defaultValue={set.name}
            onChange={({ currentTarget }) => workshop.rename(set.id, currentTarget.value)}
          />
        </label>
      )}
      {set && (
        <label class="field" key={`${set.id} designer`}>
          <span class="eyebrow">Designer’s line</span>
          <input
            class="input"
            maxLength={DESIGN_LIMITS.line}
            placeholder="Printed on your own cards"
            defaultValue={designOf(set.data)?.designer}
            onChange={({ currentTarget }) => workshop.redesign({ designer: currentTarget.value.trim() || undefined })}
          />
        </label>
      )}
      <RecentlyDeleted game={workshop.game} />
    </Sheet>
  );
}
