import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { at } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { cardsOf } from '../../../../rules/tenefyr/cards/cards.ts';
import { BOSS } from '../../../../rules/tenefyr/engine/expedition.ts';
import { MAX_AMOUNT, seatToPlay, totalOf } from '../../../../rules/tenefyr/table/state.ts';
import { Frame } from '../../../shell/Frame.tsx';
import { Why } from '../../../shell/Why.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { NumberPad } from '../../../ui/NumberPad.tsx';
import { Opened } from '../../../ui/Opened.tsx';
import {
  HeroChip,
  Layout,
  Needs,
  Onward,
  PartyRow,
  Pips,
  progressOf,
  SKULL,
  Spotlight,
  Track,
  titleOf,
} from '../shared/parts.tsx';
import type { TableSession } from '../shared/sessions.ts';
import styles from './Table.module.css';
import { FaceBoss, TableVillage } from './TableVillage.tsx';

const Corrections = lazily(() => import('./Corrections.tsx'));
const OddsSheet = lazily(() => import('./OddsSheet.tsx'));
const TableEnding = lazily(() => import('./TableEnding.tsx'));

interface Props {
  session: TableSession;
}

export function TableScreen({ session }: Props): JSX.Element {
  const { step, site, beaten, length, steps, trips } = session.view;
  const sheet = useSignal<'set-up' | 'odds' | undefined>(undefined);
  const show = (next: typeof sheet.value) => () => {
    sheet.value = next;
  };
  if (step === 'won' || step === 'lost') {
    return (
      <Frame title="Heroes of Tenefyr">
        <TableEnding session={session} />
      </Frame>
    );
  }

  const isHome = step === 'village';
  const status = (
    <>
      {(isHome || site !== BOSS) && <Track length={length} steps={steps} />}
      <Party session={session} />
    </>
  );
  const controls = (
    <>
      <Controls session={session} />
      <div class="actions">
        <button type="button" class="button" onClick={show('set-up')}>
          Set-up
        </button>
        <button type="button" class="button" onClick={show('odds')}>
          Odds
        </button>
      </div>
    </>
  );
  return (
    <Frame
      title={isHome ? 'The village' : titleOf(site)}
      subtitle={isHome ? `Trip ${trips + 1}` : progressOf(site, at(beaten, site) - Number(step === 'onward'))}
    >
      <Layout status={status} controls={controls} isTall={!isHome}>
        {isHome ? <TableVillage session={session} /> : <Middle session={session} />}
      </Layout>
      <Opened on={sheet}>
        {(name, close) =>
          name === 'odds' ? <OddsSheet onClose={close} /> : <Corrections session={session} onClose={close} />
        }
      </Opened>
    </Frame>
  );
}

function iconOf({ content, view }: TableSession, seat: number): string {
  return cardsOf(content, 'hero').find(({ name }) => name === view.names[seat])?.icon ?? 'meeple';
}

function Party({ session }: Props): JSX.Element {
  const { names, first, hands, loot, step } = session.view;
  return (
    <PartyRow>
      {names.map((name, seat) => (
        <HeroChip
          key={seat}
          seat={seat}
          name={name}
          icon={iconOf(session, seat)}
          isFirst={seat === first}
          isActive={step === 'hands' && seat === seatToPlay(session.view)}
          added={hands[(seat - first + names.length) % names.length]}
        >
          <span class="muted">{at(loot, seat)} loot</span>
        </HeroChip>
      ))}
    </PartyRow>
  );
}

function Middle({ session }: Props): JSX.Element {
  const { step, site, beaten, hands, strength, names, first, victor } = session.view;
  const icon = site === BOSS ? SKULL : 'orc-head';
  const starter = (
    <p class="muted">
      <Pips beaten={at(beaten, site)} /> {at(names, first)} {step === 'onward' ? 'starts the next fight' : 'goes first'}
      . <Why rule="first-player" />
    </p>
  );
  if (step === 'hands') {
    return (
      <Spotlight icon={icon}>
        <Needs hands={hands} strength={strength} />
      </Spotlight>
    );
  }
  if (step === 'onward' && victor !== null) {
    return (
      <Spotlight icon={iconOf(session, victor)}>
        <h2>{at(names, victor)} takes the card</h2>
        <p>
          The final blow wins it, for the discard pile. <Why rule="loot" />
        </p>
        {starter}
      </Spotlight>
    );
  }
  return (
    <Spotlight icon={icon}>
      <h2>Strength against {counted(names.length, 'hero', 'heroes')}?</h2>
      {site === BOSS && victor !== null && (
        <p>
          {at(names, victor)} broke stage {at(beaten, BOSS)}. Do not reshuffle. <Why rule="boss-fight" />
        </p>
      )}
      {starter}
    </Spotlight>
  );
}

function Controls({ session }: Props): JSX.Element {
  const table = session.view;
  const { step, names, hands, strength, steps, suddenDeath } = table;
  if (step === 'village') return <FaceBoss session={session} />;
  if (step === 'onward') {
    return (
      <div class="row">
        <Onward
          steps={steps}
          suddenDeath={suddenDeath}
          onRetreat={() => session.play({ type: 'retreat' })}
          onGoOn={() => session.play({ type: 'go-on' })}
        />
      </div>
    );
  }
  if (step === 'hands') {
    const label = `${at(names, seatToPlay(table))}’s hand`;
    return (
      <>
        <b>
          {label} {hands.length === names.length - 1 && <span class="warning">(last to play)</span>}
        </b>
        <NumberPad
          label={label}
          max={MAX_AMOUNT}
          isLit={(amount) => totalOf(table) + amount >= strength}
          onPick={(amount) => session.play({ type: 'hand', amount })}
        />
      </>
    );
  }
  return (
    <div class="stack">
      <fieldset class={styles.skip}>
        <legend class="eyebrow">Skip the sums: who dealt the final blow?</legend>
        {session.choice?.moves.map((move, index) => (
          <button key={index} type="button" class="button" onClick={() => session.play(move)}>
            <span class="clipped">{move.type === 'final-blow' ? at(names, move.seat) : 'Lost'}</span>
          </button>
        ))}
      </fieldset>
      <b>Or tap the enemy’s strength</b>
      <NumberPad
        label="The enemy’s strength"
        max={MAX_AMOUNT}
        onPick={(amount) => session.play({ type: 'strength', amount })}
      />
    </div>
  );
}
