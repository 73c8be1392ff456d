import type { ComponentProps, JSX } from 'preact';
import { personCalled } from '../../../../platform/people.ts';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import type { Content } from '../../../../rules/hero-realms/cards/cards.ts';
import { type Catalogue, catalogueOf, classCalled } from '../../../../rules/hero-realms/cards/catalogue.ts';
import { isAlive, type Options, type Roster, startingHealth } from '../../../../rules/hero-realms/engine/formats.ts';
import { useSession } from '../../../shell/context.ts';
import { Avatar } from '../../../tabletop/Avatar.tsx';
import { Meter } from '../../../tabletop/Meter.tsx';
import { Portrait } from '../../../ui/Portrait.tsx';
import { Relief } from '../../../ui/Relief.tsx';
import { colourOf } from './seats.ts';

/** For each seat that has no person of the roster, and so no portrait of its own. No card has these pictures. */
const HEROES = ['barbute', 'pirate-captain', 'viking-head', 'witch-face', 'cowled', 'dwarf-face'];

/** About one good hand from defeat. */
const LOW_HEALTH = 12;

interface Props extends Pick<ComponentProps<typeof Avatar>, 'look' | 'place'> {
  roster: Roster;
  seat: Seat;
  /** Its health is shown large beside it. */
  isBare?: boolean;
}

function useCards(): Catalogue {
  return catalogueOf(useSession().content as Content);
}

/** A player's portrait, or their class's, with their health. Only one who is out is greyed. */
export function SeatAvatar({ roster, seat, look, place, isBare }: Props): JSX.Element {
  const [name, health] = [at(roster.names, seat), at(roster.health, seat)];
  const own = classCalled(useCards(), roster.classes?.[seat]);
  return (
    <Avatar
      colour={colourOf(roster, seat)}
      figure={isBare ? undefined : health}
      tone={health > LOW_HEALTH ? 'good' : 'bad'}
      look={isAlive(roster, seat) ? look : 'out'}
      place={place}
    >
      {personCalled(name) && !own ? (
        <Portrait name={name} />
      ) : (
        <span class="portrait">
          {own ? <Relief set="hero-realms" name={own.card.icon} /> : <Relief set="people" name={at(HEROES, seat)} />}
        </span>
      )}
    </Avatar>
  );
}

/** A player's health, against what they began with. */
export function HealthMeter({ roster, seat }: Pick<Props, 'roster' | 'seat'>): JSX.Element {
  const { startsOn } = useSession().options as Options;
  const usual = startingHealth(useCards(), roster, seat);
  const health = at(roster.health, seat);
  const colour = health > LOW_HEALTH ? 'var(--green)' : 'var(--red)';
  return <Meter parts={[{ amount: health, colour }]} most={startsOn?.[seat] ?? usual} />;
}
