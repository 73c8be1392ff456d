/** What the others did since a seat last acted, as one sentence each. */
import type { Seat } from '../../../../rules/core/contract.ts';
import { at, sumBy, unique } from '../../../../rules/core/lists.ts';
import type { Entry } from '../../../../rules/core/log.ts';
import { listed } from '../../../../rules/core/words.ts';
import type { Cue } from '../../../../rules/hero-realms/engine/events.ts';
import type { Move } from '../../../../rules/hero-realms/engine/state.ts';
import { shortName } from '../../../../rules/hero-realms/text/wording.ts';

/** A round of six players is well within this, and a game that the seat has left is not searched to its start. */
const MOST_ENTRIES = 300;

/** Empty once the seat has begun its own turn. A forced discard does not count as beginning. */
export function recapOf(entries: readonly Entry<unknown, Move>[], names: readonly string[], viewer: Seat): string[] {
  const recent = entries.slice(-MOST_ENTRIES);
  const from = recent.findLastIndex(
    ({ seat, input }) => seat === viewer && typeof input === 'object' && input.type !== 'discard',
  );
  const deeds = new Map<Seat, Cue[]>();
  let actor = viewer;
  for (const { seat, events } of recent.slice(from + 1)) {
    actor = seat ?? actor;
    for (const cue of events.flatMap((event) => (event.cue as Cue | undefined) ?? [])) {
      const doer = cue.deed === 'heal' ? cue.seat : actor;
      if (doer !== viewer) deeds.set(doer, [...(deeds.get(doer) ?? []), cue]);
    }
  }
  const nameOf = (seat: Seat): string => (seat === viewer ? 'you' : at(names, seat));
  return [...deeds].map(([seat, cues]) => `${names[seat]} ${listed(phrasesOf(cues, nameOf))}.`);
}

function phrasesOf(cues: readonly Cue[], nameOf: (seat: Seat) => string): string[] {
  const all = (deed: Cue['deed']): Cue[] => cues.filter((cue) => cue.deed === deed);
  const seatsOf = (deed: Cue['deed']): Seat[] => unique(all(deed).map(({ seat }) => seat));
  const total = (deed: Cue['deed'], seat: Seat): number =>
    sumBy(all(deed), (cue) => ('amount' in cue && cue.seat === seat ? cue.amount : 0));
  const cardsOf = (deed: Cue['deed'], verb: string): string[] => {
    const cards = all(deed).flatMap((cue) => ('card' in cue ? [shortName(cue.card)] : []));
    return cards.length > 0 ? [`${verb} ${cards.join(' + ')}`] : [];
  };
  return [
    ...seatsOf('damage').map((seat) => `hit ${nameOf(seat)} for ${total('damage', seat)}`),
    ...cardsOf('stun', 'stunned'),
    ...seatsOf('force-discard').map((seat) => `made ${nameOf(seat)} discard`),
    ...seatsOf('heal').map((seat) => `healed ${total('heal', seat)}`),
    ...cardsOf('buy', 'bought'),
    ...cardsOf('sacrifice', 'sacrificed'),
  ];
}
