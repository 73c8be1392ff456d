/** A fight at the table: how it stands, and the controls that settle it. */
import type { JSX } from 'preact';
import type { Scene } from '../../../../print/core/scene.ts';
import { at } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { BOSS, levelOf, lossEndsGame, seatAfter, stepsAfter } from '../../../../rules/tenefyr/engine/expedition.ts';
import { MAX_AMOUNT, seatToPlay, type Table, totalOf } from '../../../../rules/tenefyr/table/state.ts';
import { Why } from '../../../shell/Why.tsx';
import { NumberPad } from '../../../ui/NumberPad.tsx';
import { Arena, Contest } from '../shared/Arena.tsx';
import { lairAt } from '../shared/lairs.ts';
import { Action, Pips, titleOf } from '../shared/parts.tsx';
import type { TableSession } from '../shared/sessions.ts';
import { isAddingUp } from './adding-up.ts';
import { SumLine, WhoseCard } from './Outcome.tsx';
import styles from './Table.module.css';

interface Props {
  session: TableSession;
}

/** A fight that was begun with its sums goes on with them, and so does one that a fix has opened again. */
function hasPad({ view, waiting }: TableSession): boolean {
  return isAddingUp.value || view.step === 'hands' || waiting > 0;
}

/** The helper knows no cards, so these stand in for the enemies of each level, and then for the boss. */
const FIGURES = ['goblin-head', 'orc-head', 'ogre', 'minotaur', 'daemon-skull', 'spiked-dragon-head'];

function sceneAt(site: number): Scene {
  return { name: titleOf(site), icon: at(FIGURES, levelOf(site) - 1), colour: lairAt(site).colour };
}

export function TableFight({ session, colours }: Props & { colours: readonly string[] }): JSX.Element {
  const { step, site, beaten, hands, strength, names, first, sum, fights } = session.view;
  const hasWon = fights.ended.length > 0 || step === 'onward';
  const foe = site === BOSS ? 'Stage' : 'Enemy';
  const parts = names.map((_, turn) => ({
    amount: hands[turn] ?? 0,
    colour: at(colours, seatAfter(first, turn, names.length)),
  }));
  return (
    <Arena label="The enemy" site={site} scene={sceneAt(site)} isBeaten={step === 'onward'}>
      {step === 'hands' ? (
        <Contest title={`Needs ${Math.max(0, strength - totalOf(session.view))}`} parts={parts} strength={strength} />
      ) : (
        <div class={styles.standing}>
          <h2>
            {foe} {hasWon ? `${at(beaten, site)} is beaten` : at(beaten, site) + 1}
          </h2>
          {sum && <SumLine sum={sum} isWon />}
          <WhoseCard session={session} />
          <p class="muted">
            <Pips beaten={at(beaten, site)} /> {hasWon && site === BOSS && 'Do not reshuffle. '}
            {at(names, first)} {hasWon ? 'starts the next fight' : 'goes first'}. <Why rule="first-player" />
          </p>
        </div>
      )}
    </Arena>
  );
}

export function FightControls({ session }: Props): JSX.Element {
  const table = session.view;
  const { step, steps, hands } = table;
  const isPadded = hasPad(session);
  // Once hands are in, the blow can only be the next hero's.
  const seat = hands.length > 0 ? seatToPlay(table) : undefined;
  return (
    <>
      {isPadded && <SumPad session={session} />}
      <div class={`${styles.results} ${isPadded ? '' : styles.large}`}>
        <Action note={costOfFailing(table)} onClick={() => session.play({ type: 'lose' })}>
          Failed
        </Action>
        <Action
          primary={!isPadded}
          note={step === 'onward' ? 'the next fight' : 'this fight'}
          onClick={() => session.play({ type: 'final-blow', seat })}
        >
          Won
        </Action>
        {table.site !== BOSS && (
          <div class={styles.retreat}>
            <Action
              note={stepsAfter(steps, 'retreat') === 0 ? 'reaches the skull' : 'costs 1 step'}
              disabled={!session.choice?.moves.some(({ type }) => type === 'retreat')}
              onClick={() => session.play({ type: 'retreat' })}
            >
              Retreat
            </Action>
          </div>
        )}
      </div>
    </>
  );
}

function costOfFailing({ site, suddenDeath, steps }: Table): string {
  if (lossEndsGame(site, suddenDeath)) return 'ends the game';
  return stepsAfter(steps, 'beaten') === 0 ? 'reaches the skull' : 'costs 2 steps';
}

function SumPad({ session }: Props): JSX.Element {
  const table = session.view;
  const { step, names, hands, strength } = table;
  if (step !== 'hands') {
    return (
      <>
        <b>
          {step === 'onward' ? 'Next enemy’s strength' : 'Its strength'} against{' '}
          {counted(names.length, 'hero', 'heroes')}
        </b>
        <NumberPad
          key="strength"
          label="The enemy’s strength"
          max={MAX_AMOUNT}
          onPick={(amount) => session.play({ type: 'strength', amount })}
        />
      </>
    );
  }
  const label = `${at(names, seatToPlay(table))}’s hand`;
  return (
    <>
      <b>
        {label} {hands.length === names.length - 1 && <span class="warning">(last to play)</span>}
      </b>
      <NumberPad
        key="hand"
        label={label}
        max={MAX_AMOUNT}
        isLit={(amount) => totalOf(table) + amount >= strength}
        onPick={(amount) => session.play({ type: 'hand', amount })}
      />
    </>
  );
}
