import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { coloursOf } from '../../../../platform/people.ts';
import { at } from '../../../../rules/core/lists.ts';
import { capitalised } from '../../../../rules/core/words.ts';
import { catalogueOf } from '../../../../rules/tenefyr/cards/catalogue.ts';
import { BOSS, ENEMIES } from '../../../../rules/tenefyr/engine/expedition.ts';
import { ownOptions } from '../../../shell/context.ts';
import { useDirector } from '../../../shell/director/useDirector.ts';
import { Frame } from '../../../shell/Frame.tsx';
import { HintButton } from '../../../shell/HintButton.tsx';
import { OtherTurn } from '../../../shell/OtherTurn.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { Opened } from '../../../ui/Opened.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { progressOf, titleOf } from '../shared/parts.tsx';
import type { PlaySession } from '../shared/sessions.ts';
import { Track } from '../shared/Track.tsx';
import { Choices } from './Choices.tsx';
import type { Desk, Subject } from './desk.ts';
import { Enemy } from './Enemy.tsx';
import { facesFor } from './faces.ts';
import { Hand, Spoils } from './Hand.tsx';
import { Party } from './Party.tsx';
import styles from './Play.module.css';
import { Prompt } from './Prompt.tsx';
import { newsOf, Report } from './Report.tsx';
import { scriptOf } from './script.ts';
import { showsOdds, useOdds } from './useOdds.ts';
import { Village } from './Village.tsx';

const Inspector = lazily(() => import('./Inspector.tsx'));
const PlayEnding = lazily(() => import('./PlayEnding.tsx'));

export function PlayScreen({ session }: { session: PlaySession }): JSX.Element {
  const cards = catalogueOf(session.content);
  const faces = facesFor(session.content, session.options.heroes.length);
  useDirector(session, scriptOf(faces));
  useEffect(() => {
    ownOptions.value = <OddsSwitch />;
  }, []);
  const inspected = useSignal<Subject | undefined>(undefined);
  const desk: Desk = {
    session,
    cards,
    faces,
    colours: coloursOf(session.summary.names),
    view: session.staged,
    moves: session.choice?.moves ?? [],
    inspect(subject) {
      inspected.value = subject;
    },
  };
  return (
    <>
      {session.prompt.kind === 'over' && !session.isDirecting ? (
        <Frame title={desk.view.boss}>
          <PlayEnding desk={desk} />
        </Frame>
      ) : (
        <Tabletop desk={desk} />
      )}
      <Opened on={inspected}>{(subject, close) => <Inspector desk={desk} subject={subject} onClose={close} />}</Opened>
    </>
  );
}

/** A hand of this many cards leaves room on a phone for its piles and its skill beside it. */
const MOST_FLANKED = 4;

function OddsSwitch(): JSX.Element {
  return (
    <Switch
      label="Odds"
      note="Show each choice’s chance of winning the fight."
      checked={showsOdds.value}
      onChange={(isOn) => {
        showsOdds.value = isOn;
      }}
    />
  );
}

function Tabletop({ desk }: { desk: Desk }): JSX.Element {
  const { session, view } = desk;
  const { step, site, sites, boss, trips, difficulty, steps } = view;
  const read = useSignal<number | undefined>(undefined);
  const lastDeed = session.log.findLast(({ by }) => by === 'person')?.id;
  const news = lastDeed === undefined || lastDeed === read.value || session.isReadOnly ? undefined : newsOf(desk);
  // The trip's last fight is played out first.
  const report = site === null || site === BOSS ? news : undefined;
  const fight = site === null ? null : view.fight;
  const isHome = !report && !fight;
  const isSmallHand = (fight?.turns.at(-1)?.cards.length ?? 0) <= MOST_FLANKED;
  const layout = isHome ? styles.home : report ? styles.reporting : isSmallHand ? styles.flanked : '';
  // Between fights the count stays on the enemy that has just been beaten.
  const beaten =
    site === null
      ? 0
      : ENEMIES - at(sites, site).left - Number(fight?.result === 'won' && at(sites, site).enemy === null);

  return (
    <Frame
      title={site === null ? 'The village' : site === BOSS ? boss : titleOf(site)}
      subtitle={
        site === null ? `Trip ${trips + 1} · ${capitalised(difficulty)}` : progressOf(site, Math.max(0, beaten))
      }
    >
      <div class={`wooden ${styles.play} ${layout}`}>
        {(site !== BOSS || report) && <Track length={session.content.steps[difficulty]} steps={steps} boss={boss} />}
        {report ? (
          <Report desk={desk} news={report} />
        ) : fight ? (
          <Enemy desk={desk} fight={fight} />
        ) : (
          <Village desk={desk} />
        )}
        <div class="planks" />
        <Party desk={desk} />
        {fight &&
          !report &&
          (step === 'onward' || step === 'reward' ? (
            <Spoils desk={desk} fight={fight} />
          ) : (
            <Hand desk={desk} fight={fight} />
          ))}
        {news ? (
          <div class={styles.actions}>
            {report && (
              <button
                type="button"
                class="button primary"
                onClick={() => {
                  read.value = lastDeed;
                }}
              >
                {session.view.site === BOSS ? 'To the boss' : 'To the village'}
              </button>
            )}
          </div>
        ) : (
          <Controls desk={desk} />
        )}
      </div>
    </Frame>
  );
}

/** Only this is drawn again when the odds arrive. */
function Controls({ desk }: { desk: Desk }): JSX.Element {
  const { session } = desk;
  const odds = useOdds(session);
  return (
    <>
      <Prompt desk={desk} odds={odds} />
      <div class={styles.actions}>
        {session.otherTurn ? (
          <OtherTurn />
        ) : (
          <>
            <HintButton />
            <Choices desk={desk} odds={odds} />
          </>
        )}
      </div>
    </>
  );
}
