import { useSignal } from '@preact/signals';
import type { Seat } from '../../../rules/core/contract.ts';
import { at, countBy, range } from '../../../rules/core/lists.ts';
import { type Controller, seatName } from '../../../rules/core/seating.ts';
import { capitalised } from '../../../rules/core/words.ts';
import type { SeatRowProps } from './SeatRow.tsx';

export interface Roster {
  readonly names: string[];
  readonly controllers: Controller[];
  rowOf(seat: Seat): SeatRowProps;
}

interface Group {
  readonly names?: readonly string[];
  readonly controllers?: readonly Controller[];
}

/** "Player 2", or for a bot "Veteran", numbered where there are several. */
function standIn(controllers: readonly Controller[], seat: Seat): string {
  const controller = controllers[seat] ?? 'person';
  if (controller === 'person') return seatName(seat);
  const isOnly = countBy(controllers, (each) => each === controller) === 1;
  return isOnly ? capitalised(controller) : `${capitalised(controller)} ${seat + 1}`;
}

/** Who sits where in a game between rivals, starting from the last group. A seat that is taken away keeps its name. */
export function useRoster(players: number, hasBots: boolean, last: Group): Roster {
  const typed = useSignal<Record<Seat, string>>({});
  const chosen = useSignal<Record<Seat, Controller>>({});
  const lastName = (seat: Seat): string | undefined =>
    last.names?.[seat] === standIn(last.controllers ?? [], seat) ? undefined : last.names?.[seat];

  const seats = range(players);
  const given = seats.map((seat) => typed.value[seat] ?? lastName(seat) ?? '');
  const controllers = seats.map(
    (seat) => chosen.value[seat] ?? last.controllers?.[seat] ?? (hasBots && seat > 0 ? 'veteran' : 'person'),
  );
  return {
    names: seats.map((seat) => at(given, seat) || standIn(controllers, seat)),
    controllers,
    rowOf: (seat) => ({
      seat: seatName(seat),
      name: given[seat],
      onName: (name) => {
        typed.value = { ...typed.value, [seat]: name };
      },
      controller: controllers[seat],
      onController: hasBots
        ? (controller) => {
            chosen.value = { ...chosen.value, [seat]: controller };
          }
        : undefined,
    }),
  };
}
