import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../rules/core/lists.ts';
import { capitalised } from '../../../../rules/core/words.ts';
import { MAX_POWER, type TableMove, type TableState } from '../../../../rules/heroes-fall/table/state.ts';
import { NumberPad } from '../../../ui/NumberPad.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import type { TableSession } from '../shared/sessions.ts';
import styles from './Table.module.css';
import type { Field, KeypadState, PartyField } from './useKeypad.ts';

const MODES = [
  { value: 'party', label: 'Total' },
  { value: 'ally', label: '+ Ally' },
  { value: 'trap', label: '− Trap' },
  { value: 'relic', label: '+ Relic' },
] as const;

const SIGNS = { encounter: undefined, party: undefined, ally: '+', trap: '−', relic: '+' } as const;

interface Props {
  session: TableSession;
  field: Field;
  keypad: KeypadState;
}

export function Keypad({ session, field, keypad }: Props): JSX.Element {
  const { mode, seat, power } = field;
  const player = seat === undefined ? undefined : at(session.view.players, seat);
  const isAsked = field.mode !== 'encounter' && field.isAsked;
  const total = mode === 'party' ? player?.party[power] : undefined;
  const question = questionFor(session.view, field);

  function enter(amount: number): void {
    keypad.open();
    session.play(moveOf(field, amount));
  }

  return (
    <>
      <div class="row">
        <p class={`${styles.note} grow`} role="status">
          {question}
        </p>
        <button
          type="button"
          class="button quiet"
          aria-label="Close the keypad"
          onClick={() => (isAsked ? keypad.dismiss() : keypad.open())}
        >
          <X />
        </button>
      </div>
      {field.mode !== 'encounter' && !isAsked && (
        <Segmented<PartyField['mode']>
          label="Kind of change"
          hideLabel
          options={MODES}
          value={field.mode}
          onChange={(chosen) => keypad.open({ ...field, mode: chosen })}
        />
      )}
      <NumberPad
        key={`${mode} ${seat} ${power}`}
        label={question}
        max={MAX_POWER}
        from={isAsked ? total : Math.max(0, (total ?? 0) - 4)}
        sign={SIGNS[mode]}
        isLit={(amount) => amount > 0 && amount === total}
        onPick={enter}
      />
    </>
  );
}

function moveOf(field: Field, amount: number): TableMove {
  if (field.mode === 'encounter') return { type: 'encounter', power: field.power, amount };
  const { mode, seat, power } = field;
  if (mode === 'party' || mode === 'relic') return { type: mode, seat, power, amount };
  return { type: 'bonus', seat, power, amount: mode === 'ally' ? amount : -amount };
}

function questionFor({ players }: TableState, field: Field): string {
  const power = capitalised(field.power);
  if (field.mode === 'encounter') return `The encounter’s total ${power}`;
  const { name, party } = at(players, field.seat);
  const was = party[field.power];
  switch (field.mode) {
    case 'party':
      return field.isAsked && was > 0
        ? `${name} levelled up. Is their ${power} still ${was}?`
        : `${name}’s ${power}, from heroes and relics`;
    case 'relic':
      return `${power} that ${name} gains for good`;
    default:
      return `${power} that ${name} ${field.mode === 'ally' ? 'gains' : 'loses'} for this encounter only`;
  }
}
