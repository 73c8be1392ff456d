import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { capitalised } from '../../../../rules/core/words.ts';
import { iconCount, POWERS, type Power } from '../../../../rules/heroes-fall/engine/powers.ts';
import { MAX_POWER, type TableState } from '../../../../rules/heroes-fall/table/state.ts';
import { NumberPad } from '../../../ui/NumberPad.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import type { TableSession } from '../shared/sessions.ts';

interface PartyField {
  readonly mode: 'add' | 'subtract' | 'party';
  readonly seat: Seat;
  readonly power: Power;
  /** The parties' first totals are being entered, so each number leads on to the next. */
  readonly isFilling?: boolean;
}

/** The number that the keypad is open for. */
export type Field = { readonly mode: 'encounter'; readonly power: Power; readonly seat?: undefined } | PartyField;

const MODES = [
  { value: 'add', label: '+ Ally' },
  { value: 'subtract', label: '− Trap' },
  { value: 'party', label: 'Party total' },
] as const;

interface Props {
  session: TableSession;
  field: Field;
  onField(field: Field | undefined): void;
}

export function Keypad({ session, field, onField }: Props): JSX.Element {
  const { power } = field;
  const question = questionFor(session.view, field);

  function enter(amount: number): void {
    if (field.mode === 'encounter') session.play({ type: 'encounter', power, amount });
    else if (field.mode === 'party') session.play({ type: 'party', seat: field.seat, power, amount });
    else {
      const { bonus } = at(session.view.players, field.seat);
      const change = field.mode === 'add' ? amount : -amount;
      session.play({ type: 'bonus', seat: field.seat, power, amount: bonus[power] + change });
    }
    onField(field.mode === 'party' && field.isFilling ? nextBlank(session.view, field) : undefined);
  }

  return (
    <>
      <div class="row">
        <p class="grow small">{question}</p>
        <button type="button" class="button quiet" aria-label="Close the keypad" onClick={() => onField(undefined)}>
          <X />
        </button>
      </div>
      {field.mode !== 'encounter' && !field.isFilling && (
        <Segmented<PartyField['mode']>
          label="Kind of change"
          hideLabel
          options={MODES}
          value={field.mode}
          onChange={(mode) => onField({ ...field, mode })}
        />
      )}
      <NumberPad label={question} max={MAX_POWER} onPick={enter} />
    </>
  );
}

function questionFor({ players }: TableState, field: Field): string {
  const power = capitalised(field.power);
  if (field.mode === 'encounter') return `The encounter’s total ${power}`;
  const { name } = at(players, field.seat);
  if (field.mode === 'party') return `${name}’s ${power}, from heroes and relics`;
  return `${power} that ${name} ${field.mode === 'add' ? 'gains' : 'loses'} for this encounter`;
}

function nextBlank({ players }: TableState, field: PartyField): Field | undefined {
  const power = POWERS[POWERS.indexOf(field.power) + 1];
  if (power) return { ...field, power };
  const seat = players.findIndex(({ party }, other) => other > field.seat && iconCount(party) === 0);
  return seat < 0 ? undefined : { ...field, seat, power: 'strength' };
}
