import type { JSX } from 'preact';
import { COLOURS } from '../../../../print/core/palette.ts';
import type { Seat } from '../../../../rules/core/contract.ts';
import { RESOURCE_ICONS } from '../../../../rules/hero-realms/cards/symbols.ts';
import type { Pool } from '../../../../rules/hero-realms/engine/events.ts';
import { poolOf, type View } from '../../../../rules/hero-realms/engine/state.ts';
import { backdropOf, type Face } from '../../../tabletop/faces.ts';
import { useHandling } from '../../../tabletop/useHandling.ts';
import { Relief } from '../../../ui/Relief.tsx';
import { SeatAvatar } from '../shared/SeatAvatar.tsx';
import type { Desk } from './desk.ts';
import { InPlay, powersOf } from './InPlay.tsx';
import { Piles } from './Piles.tsx';
import { inPlayAt, portraitOf, rivalAt } from './places.ts';
import styles from './Seats.module.css';

const COMBAT_TOKEN: Face = {
  game: 'hero-realms',
  draw: backdropOf({ name: 'Combat', colour: COLOURS.red, icon: RESOURCE_ICONS.combat }),
};

/** The viewer's portrait, skill and ability, gold, combat and piles. */
export function OwnSeat({ desk }: { desk: Desk }): JSX.Element {
  const { staged } = desk;
  const { seat, names, health, active } = staged;
  const powers = powersOf(desk, seat);
  return (
    <section
      class={`${styles.own} ${staged.classes?.[seat] ? styles.classed : ''}`}
      aria-label={names[seat]}
      data-place="own"
    >
      <span class={styles.portrait} role="img" aria-label={`${health[seat]} health`}>
        <SeatAvatar
          roster={staged}
          seat={seat}
          look={seat === active ? 'active' : undefined}
          place={portraitOf(seat)}
        />
        {staged.isPublic && <b class={`${styles.named} clipped`}>{names[seat]}</b>}
      </span>
      {staged.classes?.[seat] && (
        <InPlay desk={desk} seat={seat} played={powers} label="Your class" class={styles.powers} />
      )}
      <PoolCount view={staged} seat={seat} pool="gold" />
      <Combat desk={desk} />
      <Piles desk={desk} seat={seat} />
    </section>
  );
}

export function PoolCount({ view, seat, pool }: { view: View; seat: Seat; pool: Pool }): JSX.Element {
  const amount = poolOf(view, seat, pool);
  return (
    <span class={styles.pool} role="img" aria-label={`${amount} ${pool}`} data-place={`${pool} ${seat}`}>
      <Relief set="hero-realms" name={RESOURCE_ICONS[pool]} />
      <b class={amount === 0 ? 'muted' : undefined}>{amount}</b>
    </span>
  );
}

/** It can be dragged on to any player or champion that it could be spent on. */
function Combat({ desk: { session, staged, moves } }: { desk: Desk }): JSX.Element {
  const drops = moves.flatMap((move) => {
    if (move.type !== 'attack' && move.type !== 'attack-champion') return [];
    const place = move.type === 'attack' ? rivalAt(move.seat) : inPlayAt(move.seat, move.card);
    return [[place, () => session.play(move)] as const];
  });
  const handling = useHandling({
    face: COMBAT_TOKEN,
    isToken: true,
    drops: Object.fromEntries(drops),
    onTap: () => session.explain('Drag your combat on to a lit target, or tap the target.', 'attacking'),
  });
  return (
    <button type="button" class={styles.combat} disabled={drops.length === 0} {...handling}>
      <PoolCount view={staged} seat={staged.seat} pool="combat" />
    </button>
  );
}
