import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { capitalised } from '../../../../rules/core/words.ts';
import { POWERS } from '../../../../rules/heroes-fall/engine/powers.ts';
import { MAX_POWER } from '../../../../rules/heroes-fall/table/table.ts';
import { cardText } from '../../../../rules/heroes-fall/text/wording.ts';
import { Sheet } from '../../../ui/Sheet.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { PowerIcon } from '../shared/Powers.tsx';
import type { TableSession } from '../shared/sessions.ts';

interface Props {
  session: TableSession;
  seat: Seat;
  onClose(): void;
}

const GROUPS = [
  { type: 'party', title: 'Heroes and relics', min: 0 },
  { type: 'bonus', title: 'This encounter only', min: -MAX_POWER },
] as const;

/** Every number of one player, to correct. */
export default function PlayerSheet({ session, seat, onClose }: Props): JSX.Element {
  const player = at(session.state.players, seat);
  const { name, heroes, levels, goal } = player;
  const printed = heroes.flatMap(({ hero, level }) => {
    const card = session.content.heroes.find((each) => each.name === hero);
    return card ? [{ card, level }] : [];
  });
  const actions = (
    <>
      <button
        type="button"
        class="button"
        disabled={session.state.active === seat}
        onClick={() => session.play({ type: 'activate', seat })}
      >
        Make active
      </button>
      <button type="button" class="button primary" onClick={onClose}>
        Done
      </button>
    </>
  );
  return (
    <Sheet title={name} onClose={onClose} actions={actions}>
      {GROUPS.map(({ type, title, min }) => (
        <section key={type} class="stack">
          <h3 class="eyebrow">{title}</h3>
          {POWERS.map((power) => (
            <Stepper
              key={power}
              label={`${title}, ${capitalised(power)}`}
              value={player[type][power]}
              min={min}
              max={MAX_POWER}
              onChange={(amount) => session.play({ type, seat, power, amount })}
            >
              <PowerIcon power={power} /> {capitalised(power)}
            </Stepper>
          ))}
        </section>
      ))}
      <section class="stack">
        <h3 class="eyebrow">Levels</h3>
        {heroes.length === 0 && (
          <Stepper
            label="Levels gained"
            value={levels}
            min={0}
            max={goal - 1}
            onChange={(amount) => session.play({ type: 'levels', seat, amount })}
          />
        )}
        {printed.map(({ card, level }) => (
          <Stepper
            key={card.name}
            label={`${card.name}’s level`}
            value={level}
            min={1}
            max={Math.min(card.levels.length, level + goal - 1 - levels)}
            onChange={(amount) => session.play({ type: 'hero-level', seat, hero: card.name, amount })}
          >
            <b>{card.name}</b> <small class="muted">{cardText(card)}</small>
          </Stepper>
        ))}
      </section>
    </Sheet>
  );
}
