import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { chosenSet } from '../../../../platform/shelf.ts';
import { discard, keep } from '../../../../platform/shelving.ts';
import { isEqual } from '../../../../rules/core/json.ts';
import { capitalised } from '../../../../rules/core/words.ts';
import {
  type Content,
  DIFFICULTIES,
  type Difficulty,
  HERO_IDS,
  HEROES,
  MONSTER_KINDS,
  MONSTERS,
  STAT_LIMITS,
  STOCK,
} from '../../../../rules/hexfall/engine/content.ts';
import { RecentlyDeleted } from '../../../history/RecentlyDeleted.tsx';
import { NewGameContext } from '../../../shell/setup/NewGame.tsx';
import { NameField } from '../../../ui/NameField.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Sheet } from '../../../ui/Sheet.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { useDraft, useDrafts } from '../../../ui/useDraft.ts';
import { noteDeleted } from './just-deleted.ts';

type Stat = keyof typeof STAT_LIMITS;

const STAT_NAMES: Record<Stat, string> = {
  attack: 'Attack',
  defense: 'Defense',
  health: 'Health',
  sealsOn: 'Seals on',
  villageHealth: 'Health',
};

function StatsOf<Figures extends Partial<Record<Stat, number>>>({
  name,
  figures,
  onChange,
}: {
  name: string;
  figures: Figures;
  onChange(figures: Figures): void;
}): JSX.Element {
  return (
    <fieldset class="field">
      <legend class="eyebrow">{name}</legend>
      {(Object.entries(figures) as [Stat, number][]).map(([stat, value]) => (
        <Stepper
          key={stat}
          label={`${name}’s ${STAT_NAMES[stat]}`}
          value={value}
          min={STAT_LIMITS[stat][0]}
          max={STAT_LIMITS[stat][1]}
          onChange={(chosen) => onChange({ ...figures, [stat]: chosen })}
        >
          {STAT_NAMES[stat]}
        </Stepper>
      ))}
    </fieldset>
  );
}

/** Edits the figures to match another printing, and keeps them as the set that is played and printed. */
export default function StatsEditor({ content, onClose }: { content: Content; onClose(): void }): JSX.Element {
  const set = useContext(NewGameContext)?.set;
  const version = `${set?.id}/${set?.updatedAt}`;
  const draft = useDraft(`figures of ${version}`, content);
  const name = useDraft(`name of ${version}`, set?.name ?? 'Our figures');
  const drafts = useDrafts();
  const page = useSignal<'heroes' | Difficulty>('heroes');
  const hasFailed = useSignal(false);
  const { heroes, monsters, villageHealth } = draft.value;
  const shown = page.value;
  const change = (chosen: Partial<Content>): void => {
    draft.value = { ...draft.value, ...chosen };
  };

  /** Under its own name a set is changed. Under another it is a new set, and the old one stays. */
  async function save(): Promise<void> {
    const wanted = name.value.trim() || 'Our figures';
    const id = wanted === set?.name ? set.id : undefined;
    const shelving = isEqual(draft.value, STOCK)
      ? undefined
      : await keep({ id, game: 'hexfall', kind: 'set', name: wanted, data: draft.value });
    for (const part of ['figures', 'name']) drafts?.drop(`${part} of ${version}`);
    chosenSet('hexfall').value = shelving?.item.id ?? '';
  }

  function attempt(work: Promise<unknown>): void {
    work.then(onClose, () => {
      hasFailed.value = true;
    });
  }

  return (
    <Sheet
      title="Figures"
      tall
      onClose={onClose}
      actions={
        <>
          {hasFailed.value && (
            <p class="error" role="alert">
              This device is not storing anything, so the figures cannot be kept.
            </p>
          )}
          {set && (
            <button type="button" class="button danger" onClick={() => attempt(discard(set.id).then(noteDeleted))}>
              Delete
            </button>
          )}
          <button type="button" class="button" onClick={() => change(STOCK)}>
            Reset
          </button>
          <button type="button" class="button primary" onClick={() => attempt(save())}>
            Keep
          </button>
        </>
      }
    >
      <NameField name={name} placeholder="Our figures" />
      <Segmented
        label="Heroes, or monsters by difficulty"
        options={(['heroes', ...DIFFICULTIES] as const).map((value) => ({ value, label: capitalised(value) }))}
        value={page.value}
        onChange={(chosen) => {
          page.value = chosen;
        }}
        note="New games and the printed boards use these figures."
      />
      {shown === 'heroes' ? (
        <>
          {HERO_IDS.map((id) => (
            <StatsOf
              key={id}
              name={HEROES[id].name}
              figures={heroes[id]}
              onChange={(figures) => change({ heroes: { ...heroes, [id]: figures } })}
            />
          ))}
          <StatsOf name="Village" figures={{ villageHealth }} onChange={change} />
        </>
      ) : (
        MONSTER_KINDS.map((kind) => (
          <StatsOf
            key={kind}
            name={MONSTERS[kind].name}
            figures={monsters[shown][kind]}
            onChange={(figures) =>
              change({ monsters: { ...monsters, [shown]: { ...monsters[shown], [kind]: figures } } })
            }
          />
        ))
      )}
      <RecentlyDeleted game="hexfall" />
    </Sheet>
  );
}
