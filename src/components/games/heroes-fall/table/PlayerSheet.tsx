import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { idOf } from '../../../../rules/core/design.ts';
import { at } from '../../../../rules/core/lists.ts';
import { capitalised } from '../../../../rules/core/words.ts';
import { POWERS, type Powers } from '../../../../rules/heroes-fall/engine/powers.ts';
import { isShortOfFull } from '../../../../rules/heroes-fall/table/limits.ts';
import { type Correction, MAX_POWER } from '../../../../rules/heroes-fall/table/state.ts';
import { cardText } from '../../../../rules/heroes-fall/text/wording.ts';
import { CorrectionSheet, type Figures, useFigures } from '../../../shell/CorrectionSheet.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { Switch } from '../../../ui/Switch.tsx';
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
  const { view: state, content } = session;
  const player = at(state.players, seat);
  const { name, heroes, levels, goal } = player;
  const figures = useFigures(`player ${seat}`, {
    levels,
    active: Number(seat === state.active),
    ...Object.fromEntries(heroes.map(({ hero, level }) => [`hero ${hero}`, level])),
    ...Object.fromEntries(
      GROUPS.flatMap(({ type }) => POWERS.map((power) => [`${type} ${power}`, player[type][power]])),
    ),
  });
  const active = figures.field('active');

  function correctionOf(changed: Figures): Correction {
    const totals = (type: string): Partial<Powers> =>
      Object.fromEntries(
        POWERS.flatMap((power) => (`${type} ${power}` in changed ? [[power, changed[`${type} ${power}`]]] : [])),
      );
    return {
      seat,
      party: totals('party'),
      bonus: totals('bonus'),
      levels: changed.levels,
      heroes: heroes.flatMap(({ hero }) => {
        const level = changed[`hero ${hero}`];
        return level === undefined ? [] : { hero, level };
      }),
      isActive: changed.active === 1 || undefined,
    };
  }

  return (
    <CorrectionSheet
      title={name}
      figures={figures}
      problem={isShortOfFull(state, correctionOf(figures.changed)) ? undefined : 'The last level has to be won.'}
      onClose={onClose}
      onDone={(changed) => session.play({ type: 'correct', ...correctionOf(changed) })}
    >
      <section class="stack">
        {heroes.length === 0 && (
          <Stepper label="Levels gained" min={0} max={goal - 1} {...figures.field('levels')}>
            Levels gained
            <br />
            <small class="muted">Each win is counted for you.</small>
          </Stepper>
        )}
        {content.heroes
          .filter((card) => heroes.some(({ hero }) => hero === idOf(card)))
          .map((card) => (
            <Stepper
              key={idOf(card)}
              label={`${card.name}’s level`}
              min={1}
              max={card.levels.length}
              {...figures.field(`hero ${idOf(card)}`)}
            >
              <b>{card.name}</b> <small class="muted">{cardText(card)}</small>
            </Stepper>
          ))}
        {seat !== state.active && (
          <Switch
            label="The active player"
            checked={active.value === 1}
            onChange={(is) => active.onChange(Number(is))}
          />
        )}
      </section>
      {GROUPS.map(({ type, title, min }) => (
        <section key={type} class="stack">
          <h3 class="eyebrow">{title}</h3>
          {POWERS.map((power) => (
            <Stepper
              key={power}
              label={`${title}, ${capitalised(power)}`}
              min={min}
              max={MAX_POWER}
              {...figures.field(`${type} ${power}`)}
            >
              <PowerIcon power={power} /> {capitalised(power)}
            </Stepper>
          ))}
        </section>
      ))}
    </CorrectionSheet>
  );
}
