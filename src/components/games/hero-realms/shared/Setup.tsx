import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { range } from '../../../../rules/core/lists.ts';
import type { Content } from '../../../../rules/hero-realms/cards/cards.ts';
import {
  FORMAT_IDS,
  FORMATS,
  type Format,
  hasTeams,
  isEmperor,
  type Options,
  openingOf,
  sideOf,
} from '../../../../rules/hero-realms/engine/formats.ts';
import type { SetupProps } from '../../../shell/setup/NewGame.tsx';
import { SeatRow } from '../../../shell/setup/SeatRow.tsx';
import { SetupForm } from '../../../shell/setup/SetupForm.tsx';
import { useRoster } from '../../../shell/setup/useRoster.ts';
import { Why } from '../../../shell/Why.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Select } from '../../../ui/Select.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { Icon } from './Icon.tsx';
import { firstPlayer } from './seats.ts';

type Props = SetupProps<Content, Options>;

const NOTES: Readonly<Record<Format, string>> = {
  duel: 'Two players, 50 health each.',
  'free-for-all': 'Attack anyone. The last one left wins.',
  'first-blood': 'Hunt the player on your left. The first to bring theirs down wins.',
  'last-standing': 'Hunt the player on your left, and gain 10 health and a card when they fall.',
  hydra: 'Two against two. A team shares 75 health and its turn.',
  emperor: 'Three against three. Bring down the other team’s emperor.',
};
const AT_RANDOM = -1;

/** The last format, unless the group no longer fits it. */
function formatFor(players: number, last: Format): Format {
  const { fewest, most } = FORMATS[last];
  if (players >= fewest && players <= most) return last;
  return players > 2 ? 'free-for-all' : 'duel';
}

export default function Setup({ seed, last, players: group, start }: Props): JSX.Element {
  const format = useSignal(formatFor(group ?? 2, last?.options.format ?? 'duel'));
  const wanted = useSignal(group ?? 2);
  const starter = useSignal(AT_RANDOM);

  const { fewest, most, teamSize, rule } = FORMATS[format.value];
  const players = Math.min(most, Math.max(fewest, wanted.value));
  const { names, controllers, problem, rowOf } = useRoster(players);
  const chosen = starter.value < players ? starter.value : AT_RANDOM;
  const options = { format: format.value, names, first: chosen === AT_RANDOM ? firstPlayer(seed, players) : chosen };

  const seatRow = (seat: Seat): JSX.Element => (
    <SeatRow key={seat} {...rowOf(seat)}>
      {format.value === 'emperor' && (
        <span role="img" aria-label={isEmperor('emperor', seat) ? 'Emperor' : 'Flank'}>
          <Icon name={isEmperor('emperor', seat) ? 'crown' : 'shield'} />
        </span>
      )}
    </SeatRow>
  );

  return (
    <SetupForm onStart={() => start(options, { controllers })} problem={problem}>
      <Segmented
        label="Format"
        options={FORMAT_IDS.map((value) => ({ value, label: FORMATS[value].title }))}
        value={format.value}
        onChange={(value) => {
          format.value = value;
        }}
        note={
          <>
            {NOTES[format.value]} <Why rule={rule} />
          </>
        }
      />
      {fewest < most && (
        <Stepper
          label="Players"
          value={players}
          min={fewest}
          max={most}
          onChange={(value) => {
            wanted.value = value;
          }}
        />
      )}
      {range(hasTeams(format.value) ? players / teamSize : 1).map((team) => (
        <div key={team} class="stack">
          <h2 class="eyebrow">{hasTeams(format.value) ? `Team ${team + 1}` : 'Players'}, clockwise</h2>
          {range(players)
            .filter((seat) => !hasTeams(format.value) || sideOf(format.value, seat) === team)
            .map(seatRow)}
        </div>
      ))}
      <div class="stack">
        <Select
          label="First player"
          options={[
            { value: AT_RANDOM, label: 'Picked at random' },
            ...names.map((label, value) => ({ value, label })),
          ]}
          value={chosen}
          onChange={(value) => {
            starter.value = value;
          }}
        />
        <p class="small" role="status">
          {openingOf(options)} <Why rule="first-hands" />
        </p>
      </div>
    </SetupForm>
  );
}
