import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CardId, Seat } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { createCatalogue } from '../../../../rules/heroes-fall/cards/catalogue.ts';
import { hasBoss } from '../../../../rules/heroes-fall/engine/board.ts';
import { POWERS } from '../../../../rules/heroes-fall/engine/powers.ts';
import { totalsOf } from '../../../../rules/heroes-fall/engine/totals.ts';
import { testedPowers } from '../../../../rules/heroes-fall/engine/verdict.ts';
import { playRematchOf } from '../../../../rules/heroes-fall/rematch.ts';
import { Coach } from '../../../shell/Coach.tsx';
import { Frame } from '../../../shell/Frame.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { Opened } from '../../../ui/Opened.tsx';
import { Total, TotalRow } from '../shared/Powers.tsx';
import type { PlaySession } from '../shared/sessions.ts';
import { DECISIONS, passWarning, prospectsOf } from './advice.ts';
import { CardRow, HandCard, HeroTile } from './Cards.tsx';
import type { Desk, Zone } from './desk.ts';
import { News } from './News.tsx';
import { Parties } from './Parties.tsx';
import styles from './Play.module.css';
import { PlayActions } from './PlayActions.tsx';

const Finale = lazily(() => import('../shared/Finale.tsx'));
const CardSheet = lazily(() => import('./CardSheet.tsx'));
const PartySheet = lazily(() => import('./PartySheet.tsx'));

export function PlayScreen({ session }: { session: PlaySession }): JSX.Element {
  const cards = useMemo(() => createCatalogue(session.content), [session.content]);
  const inspected = useSignal<{ card: CardId; zone: Zone } | undefined>(undefined);
  const opened = useSignal<Seat | undefined>(undefined);
  const { view } = session;
  const choice = view.isPublic ? undefined : session.choice;
  const { board, names, round, bench, steps, victory } = view.table;
  if (victory)
    return (
      <Finale
        session={session}
        victory={victory}
        names={names}
        round={round}
        rematch={(lineup) => playRematchOf(session.options, session.view.table.first, lineup)}
      />
    );

  const step = steps.at(-1);
  const totals = totalsOf(cards, board);
  const desk: Desk = {
    cards,
    view,
    totals,
    step,
    moves: choice?.moves ?? [],
    play: (move) => session.play(move),
    inspect(card, zone) {
      inspected.value = { card, zone };
    },
  };
  const decision = choice && step && DECISIONS[step.step];
  const prospects = prospectsOf(desk);
  const gainFrom = (card: CardId): number => {
    const margins = prospects
      .filter(({ play }) => play.type !== 'use' && play.card === card)
      .map(({ margin }) => margin);
    return Math.max(...margins) - (totals.margins[view.seat] ?? 0);
  };
  const isPicking = step?.step === 'recruit';
  const heroes = view.isPublic ? [] : at(board.parties, view.seat).members;
  const stage = hasBoss(cards, board) ? 'Boss' : 'Encounter';
  const tested = testedPowers(totals.encounter);

  return (
    <Frame
      title={decision?.title ?? (step && 'seat' in step ? `${names[step.seat]}’s turn` : 'Heroes Fall')}
      subtitle={
        round > 0
          ? `${stage} ${stage === 'Boss' ? 'fight' : round} · ${names[board.active]} active`
          : view.table.deckName
      }
    >
      <div class={styles.play}>
        <div class={styles.dungeon}>
          <TotalRow>
            {POWERS.map((power) => (
              <Total
                key={power}
                power={power}
                amount={round > 0 ? totals.encounter[power] : undefined}
                isTested={round > 0 && tested.includes(power)}
              >
                {!view.isPublic && <span class={styles.yours}>you have {at(totals.parties, view.seat)[power]}</span>}
              </Total>
            ))}
          </TotalRow>
          <section class={styles.encounter} aria-label={isPicking ? 'Heroes to choose from' : 'The encounter'}>
            {isPicking && bench.map((hero) => <CardRow key={hero} desk={desk} card={hero} zone="bench" />)}
            {board.encounter.map(({ card }, index) => (
              <CardRow key={`${round}/${index}/${card}`} desk={desk} card={card} zone="encounter" />
            ))}
            {round === 0 &&
              !isPicking &&
              heroes.map(({ hero, level }) => (
                <CardRow key={hero} desk={desk} card={hero} level={level} zone="party" />
              ))}
          </section>
          {decision && step && (
            <Coach topic={step.step} rule={decision.rule}>
              {decision.tip}
            </Coach>
          )}
        </div>
        <div class={styles.side}>
          <Parties
            desk={desk}
            onOpen={(seat) => {
              opened.value = seat;
            }}
          />
          {!view.isPublic && (
            <section class={styles.heroes} aria-label="Your heroes">
              {heroes.map((member) => (
                <HeroTile key={member.hero} desk={desk} member={member} />
              ))}
            </section>
          )}
          {round > 0 && !view.isPublic && (
            <section class={styles.hand} aria-label="Your hand">
              {view.hand.map((card, index) => (
                <HandCard
                  key={`${card}/${index - view.hand.indexOf(card)}`}
                  desk={desk}
                  card={card}
                  gain={gainFrom(card)}
                />
              ))}
              {view.hand.length === 0 && <p class="muted small">Your hand is empty. Loot to draw a card.</p>}
            </section>
          )}
          <News session={session} desk={desk} />
          <PlayActions desk={desk} task={decision?.task} warning={passWarning(desk, prospects)} />
        </div>
      </div>
      <Opened on={opened}>{(seat, close) => <PartySheet desk={desk} seat={seat} onClose={close} />}</Opened>
      <Opened on={inspected}>{(subject, close) => <CardSheet desk={desk} {...subject} onClose={close} />}</Opened>
    </Frame>
  );
}
