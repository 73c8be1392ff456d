import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { capitalised } from '../../../../rules/core/words.ts';
import { POWERS } from '../../../../rules/heroes-fall/engine/powers.ts';
import { cardText } from '../../../../rules/heroes-fall/text/wording.ts';
import { Sheet } from '../../../ui/Sheet.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { PowerIcon } from '../shared/Powers.tsx';
import type { TableSession } from '../shared/sessions.ts';
import { isOffered, stepping } from './offered.ts';

interface Props {
  session: TableSession;
  seat: Seat;
  onClose(): void;
}

const GROUPS = [
  { type: 'party', title: 'Heroes and relics' },
  { type: 'bonus', title: 'This encounter only' },
] as const;

/** Every number of one player, to correct. */
export default function PlayerSheet({ session, seat, onClose }: Props): JSX.Element {
  const player = at(session.view.players, seat);
  const { name, heroes, levels } = player;
  const printed = heroes.flatMap(({ hero, level }) => {
    const card = session.content.heroes.find((each) => each.name === hero);
    return card ? [{ card, level }] : [];
  });
  const actions = (
    <>
      <button
        type="button"
        class="button"
        disabled={!isOffered(session, { type: 'activate', seat })}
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
      {GROUPS.map(({ type, title }) => (
        <section key={type} class="stack">
          <h3 class="eyebrow">{title}</h3>
          {POWERS.map((power) => (
            <Stepper
              key={power}
              label={`${title}, ${capitalised(power)}`}
              {...stepping(session, player[type][power], (amount) => ({ type, seat, power, amount }))}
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
            {...stepping(session, levels, (amount) => ({ type: 'levels', seat, amount }))}
          />
        )}
        {printed.map(({ card, level }) => (
          <Stepper
            key={card.name}
            label={`${card.name}’s level`}
            {...stepping(session, level, (amount) => ({ type: 'hero-level', seat, hero: card.name, amount }))}
          >
            <b>{card.name}</b> <small class="muted">{cardText(card)}</small>
          </Stepper>
        ))}
      </section>
    </Sheet>
  );
}
