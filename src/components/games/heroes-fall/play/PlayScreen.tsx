import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { deckColourOf, GAME_COLOUR } from '../../../../print/heroes-fall/colours.ts';
import type { CardId, Seat } from '../../../../rules/core/contract.ts';
import { createCatalogue } from '../../../../rules/heroes-fall/cards/catalogue.ts';
import { hasBoss } from '../../../../rules/heroes-fall/engine/board.ts';
import { totalsOf } from '../../../../rules/heroes-fall/engine/totals.ts';
import { isIdle } from '../../../../rules/heroes-fall/text/obstacles.ts';
import { useDirector } from '../../../shell/director/useDirector.ts';
import { Frame } from '../../../shell/Frame.tsx';
import { Underground } from '../../../tabletop/Scenery.tsx';
import { MOST_IN_A_ROW } from '../../../tabletop/Spread.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { Opened } from '../../../ui/Opened.tsx';
import type { PlaySession } from '../shared/sessions.ts';
import { DECISIONS, passWarning, planOf, prospectsOf, rescueOf } from './advice.ts';
import { Bench, Encounter, Hand, OwnParty } from './Cards.tsx';
import type { Desk, Zone } from './desk.ts';
import { facesFor } from './faces.ts';
import { Parties } from './Parties.tsx';
import styles from './Play.module.css';
import { PlayActions } from './PlayActions.tsx';
import { Prompt } from './Prompt.tsx';
import { scriptOf } from './script.ts';
import { ToBeat } from './ToBeat.tsx';

const CardSheet = lazily(() => import('./CardSheet.tsx'));
const DiscardsSheet = lazily(() => import('./DiscardsSheet.tsx'));
const PartySheet = lazily(() => import('./PartySheet.tsx'));
const PlayEnding = lazily(() => import('./PlayEnding.tsx'));

export function PlayScreen({ session }: { session: PlaySession }): JSX.Element {
  const cards = useMemo(() => createCatalogue(session.content), [session.content]);
  const faces = facesFor(session.content, session.options.deck);
  useDirector(session, scriptOf(cards, faces));
  const inspected = useSignal<{ card: CardId; zone: Zone } | undefined>(undefined);
  const opened = useSignal<Seat | 'discards' | undefined>(undefined);

  const { view, staged } = session;
  // Nobody is asked about an encounter that they have not yet seen. A tap shows it at once.
  const isUnseen =
    staged.table.round !== view.table.round || staged.table.board.encounter.length < view.table.board.encounter.length;
  const choice = view.isPublic || (isUnseen && session.choice?.moves[0]?.type === 'fight') ? undefined : session.choice;
  const step = view.table.steps.at(-1);
  const desk: Desk = {
    cards,
    faces,
    view: staged,
    totals: totalsOf(cards, staged.table.board),
    step,
    moves: (choice?.moves ?? []).filter((move) => !isIdle(cards, view, move)),
    play: (move) => session.play(move),
    inspect(card, zone) {
      inspected.value = { card, zone };
    },
  };
  const { victory } = view.table;
  return (
    <>
      {victory && !session.isDirecting ? (
        <PlayEnding session={session} desk={desk} victory={victory} />
      ) : (
        <Tabletop
          session={session}
          desk={desk}
          onOpen={(subject) => {
            opened.value = subject;
          }}
        />
      )}
      <Opened on={opened}>
        {(subject, close) =>
          subject === 'discards' ? (
            <DiscardsSheet desk={desk} onClose={close} />
          ) : (
            <PartySheet desk={desk} seat={subject} onClose={close} />
          )
        }
      </Opened>
      <Opened on={inspected}>{(subject, close) => <CardSheet desk={desk} {...subject} onClose={close} />}</Opened>
    </>
  );
}

interface Props {
  session: PlaySession;
  desk: Desk;
  onOpen(subject: Seat | 'discards'): void;
}

function Tabletop({ session, desk, onOpen }: Props): JSX.Element {
  const { cards, view, totals, step, moves } = desk;
  const { board, names, round, deckName } = view.table;
  const decision = moves.length > 0 && step ? DECISIONS[step.step] : undefined;
  const prospects = prospectsOf(desk);
  const rescue = rescueOf(desk, prospects);
  const gainFrom = (card: CardId): number => {
    const margins = prospects
      .filter(({ play }) => play.type !== 'use' && play.card === card)
      .map(({ margin }) => margin);
    return Math.max(...margins) - (totals.margins[view.seat] ?? 0);
  };
  const isPicking = step?.step === 'recruit';
  const isBoss = hasBoss(cards, board);
  const stage = isBoss ? 'Boss fight' : `Encounter ${round}`;
  const looks = [
    'wooden',
    styles.play,
    isPicking ? styles.picking : round === 0 && view.hand.length === 0 && styles.starting,
    view.isPublic && styles.public,
    view.hand.length > MOST_IN_A_ROW && styles.laden,
    view.hand.length > 2 * MOST_IN_A_ROW && styles.heaped,
  ];

  return (
    <Frame
      title={
        decision?.title ??
        (session.otherTurn ? `${names[session.otherTurn.seat]}’s turn` : round > 0 ? 'The dungeon' : 'Heroes Fall')
      }
      subtitle={round > 0 ? stage : deckName}
    >
      <div class={looks.filter(Boolean).join(' ')}>
        <Underground place="hall" colour={isBoss ? GAME_COLOUR : deckColourOf(session.options.deck)} />
        <div class="planks" />
        {isPicking ? (
          <Bench desk={desk} />
        ) : (
          <>
            <Encounter desk={desk} />
            <ToBeat desk={desk} onBrowse={() => onOpen('discards')} />
          </>
        )}
        <Parties desk={desk} reach={rescue?.margin} onOpen={onOpen} />
        {!view.isPublic && <OwnParty desk={desk} />}
        <Prompt
          session={session}
          topic={step?.step}
          decision={decision}
          plan={rescue && decision === DECISIONS.declare ? planOf(desk, rescue) : undefined}
        />
        {!view.isPublic && !isPicking && <Hand desk={desk} gainFrom={gainFrom} />}
        <PlayActions
          hasRescue={rescue !== undefined}
          desk={desk}
          task={decision?.task}
          warning={passWarning(desk, prospects)}
        />
      </div>
    </Frame>
  );
}
