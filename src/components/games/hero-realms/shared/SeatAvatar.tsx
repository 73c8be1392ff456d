import type { ComponentProps, JSX } from 'preact';
import { personCalled } from '../../../../platform/people.ts';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { createRoster, isAlive, type Options, type Roster } from '../../../../rules/hero-realms/engine/formats.ts';
import { Avatar } from '../../../tabletop/Avatar.tsx';
import { Meter } from '../../../tabletop/Meter.tsx';
import { Portrait } from '../../../ui/Portrait.tsx';
import { Icon } from './Icon.tsx';
import { colourOf } from './seats.ts';

/** For each seat that has no person of the roster, and so no portrait of its own. */
const HEROES = ['black-knight-helm', 'hooded-assassin', 'barbarian', 'woman-elf-face', 'warlock-hood', 'orc-head'];

/** About one good hand from defeat. */
const LOW_HEALTH = 12;

interface Props extends Pick<ComponentProps<typeof Avatar>, 'look' | 'place'> {
  roster: Roster;
  seat: Seat;
  /** Its health is shown large beside it. */
  isBare?: boolean;
}

/** A player's portrait with their health. Only one who is out is greyed. */
export function SeatAvatar({ roster, seat, look, place, isBare }: Props): JSX.Element {
  const [name, health] = [at(roster.names, seat), at(roster.health, seat)];
  return (
    <Avatar
      colour={colourOf(roster, seat)}
      figure={isBare ? undefined : health}
      tone={health > LOW_HEALTH ? 'good' : 'bad'}
      look={isAlive(roster, seat) ? look : 'out'}
      place={place}
    >
      {personCalled(name) ? (
        <Portrait name={name} />
      ) : (
        <span class="portrait">
          <Icon name={at(HEROES, seat)} />
        </span>
      )}
    </Avatar>
  );
}

/** A player's health, against what they began with. */
export function HealthMeter({ options, seat, health }: { options: Options; seat: Seat; health: number }): JSX.Element {
  const colour = health > LOW_HEALTH ? 'var(--green)' : 'var(--red)';
  return <Meter parts={[{ amount: health, colour }]} most={at(createRoster(options).health, seat)} />;
}
