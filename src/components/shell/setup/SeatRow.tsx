import type { ComponentChildren, JSX } from 'preact';
import { type Controller, LEVELS } from '../../../rules/core/seating.ts';
import { NAME_LIMIT } from '../../../rules/core/shelf-item.ts';
import { capitalised } from '../../../rules/core/words.ts';
import { Select } from '../../ui/Select.tsx';

export function controllerName(controller: Controller): string {
  return controller === 'person' ? 'Person' : `${capitalised(controller)} bot`;
}

const CONTROLLERS = (['person', ...LEVELS] as const).map((value) => ({ value, label: controllerName(value) }));

export interface SeatRowProps {
  /** "Player 2" or "Mage". It stands in for a name that is left empty. */
  seat: string;
  /** Something before the name, such as a hero's picture or a team's mark. */
  children?: ComponentChildren;
  name?: string;
  /** Left out, the seat has no name of its own. */
  onName?(name: string): void;
  controller?: Controller;
  /** Left out, the seat is always a person's. */
  onController?(controller: Controller): void;
}

/** One seat in a set-up form: who sits there, and whether it is a person or a bot. */
export function SeatRow({
  seat,
  children,
  name = '',
  onName,
  controller = 'person',
  onController,
}: SeatRowProps): JSX.Element {
  return (
    <div class="seat-row row wrap">
      {children}
      {onName ? (
        <input
          class="input grow"
          aria-label={`${seat}’s name`}
          placeholder={seat}
          value={name === seat ? '' : name}
          maxLength={NAME_LIMIT}
          autoComplete="off"
          onChange={({ currentTarget }) => onName(currentTarget.value.trim())}
        />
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
    </div>
  );
}
