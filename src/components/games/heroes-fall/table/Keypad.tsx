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

interface PartyEntry {
  readonly mode: 'add' | 'subtract' | 'party';
  readonly seat: Seat;
  readonly power: Power;
  /** The parties' first totals are being entered, so each number leads on to the next. */
  readonly isFilling?: boolean;
}

/** The number that the keypad is open for. */
export type Entry = { readonly mode: 'encounter'; readonly power: Power; readonly seat?: undefined } | PartyEntry;

const MODES = [
  { value: 'add', label: '+ Ally' },
  { value: 'subtract', label: '− Trap' },
  { value: 'party', label: 'Party total' },
] as const;

interface Props {
  session: TableSession;
  entry: Entry;
  onEntry(entry: Entry | undefined): void;
}

export function Keypad({ session, entry, onEntry }: Props): JSX.Element {
  const { power } = entry;
  const question = questionFor(session.view, entry);

  function enter(amount: number): void {
    if (entry.mode === 'encounter') session.play({ type: 'encounter', power, amount });
    else if (entry.mode === 'party') session.play({ type: 'party', seat: entry.seat, power, amount });
    else {
      const { bonus } = at(session.view.players, entry.seat);
      const change = entry.mode === 'add' ? amount : -amount;
      session.play({ type: 'bonus', seat: entry.seat, power, amount: bonus[power] + change });
    }
    onEntry(entry.mode === 'party' && entry.isFilling ? nextBlank(session.view, entry) : undefined);
  }

  return (
    <>
      <div class="row">
        <p class="grow small">{question}</p>
        <button type="button" class="button quiet" aria-label="Close the keypad" onClick={() => onEntry(undefined)}>
          <X />
        </button>
      </div>
      {entry.mode !== 'encounter' && !entry.isFilling && (
        <Segmented<PartyEntry['mode']>
          label="Kind of change"
          hideLabel
          options={MODES}
          value={entry.mode}
          onChange={(mode) => onEntry({ ...entry, mode })}
        />
      )}
      <NumberPad label={question} max={MAX_POWER} onPick={enter} />
    </>
  );
}

function questionFor({ players }: TableState, entry: Entry): string {
  const power = capitalised(entry.power);
  if (entry.mode === 'encounter') return `The encounter’s total ${power}`;
  const { name } = at(players, entry.seat);
  if (entry.mode === 'party') return `${name}’s ${power}, from heroes and relics`;
  return `${power} that ${name} ${entry.mode === 'add' ? 'gains' : 'loses'} for this encounter`;
}

function nextBlank({ players }: TableState, entry: PartyEntry): Entry | undefined {
  const power = POWERS[POWERS.indexOf(entry.power) + 1];
  if (power) return { ...entry, power };
  const seat = players.findIndex(({ party }, other) => other > entry.seat && iconCount(party) === 0);
  return seat < 0 ? undefined : { ...entry, seat, power: 'strength' };
}
