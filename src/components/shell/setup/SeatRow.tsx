import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { keyOf, type Person } from '../../../rules/core/people.ts';
import { type Controller, LEVELS } from '../../../rules/core/seating.ts';
import { NAME_LIMIT } from '../../../rules/core/shelf-item.ts';
import { capitalised } from '../../../rules/core/words.ts';
import { lazily } from '../../ui/lazily.tsx';
import { PersonChip } from '../../ui/PersonChip.tsx';
import { Portrait } from '../../ui/Portrait.tsx';
import { Select } from '../../ui/Select.tsx';

const PersonPicker = lazily(() => import('./PersonPicker.tsx'));

export function controllerName(controller: Controller): string {
  return controller === 'person' ? 'Person' : `${capitalised(controller)} bot`;
}

const CONTROLLERS = (['person', ...LEVELS] as const).map((value) => ({ value, label: controllerName(value) }));

const MOST_SUGGESTED = 8;

/** The choice of a seat's person. */
export interface Sitting {
  readonly person?: Person;
  /** People without a seat, each a tap from this one. */
  readonly suggested: readonly Person[];
  /** The seat is a hero's, which stays in sight beside its person. */
  readonly isRoleShown: boolean;
  onType(name: string): void;
  onPick(name: string): void;
}

export interface SeatRowProps {
  /** "Player 2" or "Mage". It stands in for a name that is left empty. */
  seat: string;
  /** Something before the name, such as a hero's picture or a team's mark. */
  children?: ComponentChildren;
  /** Left out, the seat's person cannot be changed. */
  sitting?: Sitting;
  controller?: Controller;
  /** Left out, the seat is always a person's. */
  onController?(controller: Controller): void;
}

/** One seat: who sits there, and whether it is a person or a bot. */
export function SeatRow({ seat, children, sitting, controller = 'person', onController }: SeatRowProps): JSX.Element {
  const typing = useSignal<string | undefined>(undefined);
  const suggested = sitting?.suggested.filter(({ name }) => keyOf(name).startsWith(keyOf(typing.value ?? ''))) ?? [];
  return (
    <div class="seat-row row wrap">
      {children}
      {sitting && controller === 'person' ? (
        <PersonField seat={seat} sitting={sitting} typing={typing} />
      ) : (
        <b class="grow">{seat}</b>
      )}
      {onController && (
        <Select
          label={`${seat} is played by`}
          hideLabel
          options={CONTROLLERS}
          value={controller}
          onChange={onController}
        />
      )}
      {suggested.length > 0 && (
        <fieldset class="chips" aria-label={`People for ${seat}`}>
          {suggested.slice(0, MOST_SUGGESTED).map(({ name }) => (
            <PersonChip
              key={name}
              name={name}
              // Leaving the field would seat the half-typed name, and move these from under the finger.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => {
                typing.value = undefined;
                sitting?.onPick(name);
              }}
            />
          ))}
        </fieldset>
      )}
    </div>
  );
}

interface FieldProps {
  seat: string;
  sitting: Sitting;
  /** What is in the field while it is being typed in. */
  typing: Signal<string | undefined>;
}

function PersonField({ seat, sitting, typing }: FieldProps): JSX.Element {
  const { person, isRoleShown, onType } = sitting;
  const isPicking = useSignal(false);
  return (
    <div class="person-field grow">
      <button
        type="button"
        class="button quiet"
        aria-label={`Choose who is ${seat}`}
        aria-haspopup="dialog"
        onClick={() => {
          isPicking.value = true;
        }}
      >
        <Portrait name="" person={person} />
      </button>
      {isRoleShown && person && <small aria-hidden>{seat}</small>}
      <input
        class="input"
        aria-label={`${seat}’s name`}
        placeholder={seat}
        value={typing.value ?? person?.name ?? ''}
        maxLength={NAME_LIMIT}
        autoComplete="off"
        autoCapitalize="words"
        onInput={({ currentTarget }) => {
          typing.value = currentTarget.value;
        }}
        onChange={({ currentTarget }) => {
          typing.value = undefined;
          onType(currentTarget.value);
        }}
      />
      {isPicking.value && (
        <PersonPicker
          seat={seat}
          sitting={sitting}
          onClose={() => {
            isPicking.value = false;
          }}
        />
      )}
    </div>
  );
}
