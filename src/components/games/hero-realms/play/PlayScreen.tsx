import type { JSX } from 'preact';
import type { CardId } from '../../../../rules/core/contract.ts';
import { FORMATS } from '../../../../rules/hero-realms/engine/formats.ts';
import { activeName } from '../../../../rules/hero-realms/engine/state.ts';
import { whyNotBuy } from '../../../../rules/hero-realms/text/obstacles.ts';
import { Frame } from '../../../shell/Frame.tsx';
import { lazily } from '../../../ui/lazily.tsx';
import { Opened } from '../../../ui/Opened.tsx';
import { MarketRow } from '../shared/MarketRow.tsx';
import type { PlaySession } from '../shared/sessions.ts';
import type { Offer } from '../shared/Tile.tsx';
import { Controls } from './Controls.tsx';
import { type Desk, movesWith, offerOf, useDesk } from './desk.ts';
import styles from './Play.module.css';
import { Hand, PlayArea } from './PlayArea.tsx';
import { Rivals } from './Rivals.tsx';
import { TipNote, useTip } from './Tips.tsx';

const Finale = lazily(() => import('../shared/Finale.tsx'));
const Inspector = lazily(() => import('./Inspector.tsx'));
const PilesSheet = lazily(() => import('./PilesSheet.tsx'));

export function PlayScreen({ session }: { session: PlaySession }): JSX.Element {
  return session.prompt.kind === 'over' ? <Finale session={session} every="round" /> : <Board session={session} />;
}

function Board({ session }: { session: PlaySession }): JSX.Element {
  const desk = useDesk(session);
  const { view, inspected, browsed } = desk;
  const tip = useTip(desk);
  const isMine = view.active === session.viewer && session.people.length === 1;
  return (
    <Frame
      title={isMine ? 'Your turn' : `${activeName(view)}’s turn`}
      subtitle={`Turn ${view.turn} · ${FORMATS[view.format].title}`}
    >
      <div class={styles.board}>
        <div class={styles.far}>
          <Rivals desk={desk} />
          <Market desk={desk} />
          {tip?.isAboutMiddle && <TipNote tip={tip} />}
        </div>
        <div class={styles.near}>
          <div class={styles.middle}>
            <PlayArea desk={desk} />
            {tip && !tip.isAboutMiddle && <TipNote tip={tip} />}
          </div>
          <Hand desk={desk} />
          <Controls desk={desk} />
        </div>
      </div>
      <Opened on={browsed}>{(shown) => <PilesSheet desk={desk} shown={shown} />}</Opened>
      <Opened on={inspected}>{(inspection) => <Inspector desk={desk} inspection={inspection} />}</Opened>
    </Frame>
  );
}

function Market({ desk }: { desk: Desk }): JSX.Element {
  const { cards, view, isFree } = desk;
  function offer(card: CardId): Offer {
    const each = offerOf(desk, card, movesWith(desk, card, 'buy'), isFree ? whyNotBuy(cards, view, card) : undefined);
    // Nothing is dimmed while the hand may still pay for it.
    return isFree && view.hand.length === 0 ? { ...each, look: each.look ?? 'dim' } : each;
  }
  return <MarketRow cards={cards} market={view.market} class={styles.market} offer={offer} />;
}
