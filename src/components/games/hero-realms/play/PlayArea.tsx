import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at } from '../../../../rules/core/lists.ts';
import { readyAbility } from '../../../../rules/hero-realms/engine/main-phase.ts';
import {
  activeName,
  activePlayer,
  type Move,
  type Played,
  topStep,
} from '../../../../rules/hero-realms/engine/state.ts';
import { whyNotUse } from '../../../../rules/hero-realms/text/obstacles.ts';
import { ResourceIcon } from '../shared/Icon.tsx';
import { sortedPile } from '../shared/Pile.tsx';
import { Tile } from '../shared/Tile.tsx';
import { type Desk, movesWith, offerOf } from './desk.ts';
import styles from './Play.module.css';
import { recapOf } from './recap.ts';

/** The middle of the screen: cards in play, or the pile that an effect picks from. */
export function PlayArea({ desk }: { desk: Desk }): JSX.Element {
  const { session, view, cards, moves } = desk;
  const picks = moves.filter(
    (move) => move.type === 'recall' || move.type === 'bequeath' || (move.type === 'cull' && move.from === 'discard'),
  );
  const { inPlay, gold, combat } = activePlayer(view);
  const mine = at(view.players, view.seat).inPlay;
  const recap = session.choice ? recapOf(session.log, view.names, view.seat) : [];

  function body(): JSX.Element {
    if (picks.length > 0) return <Picks desk={desk} picks={picks} />;
    return (
      <>
        {view.active !== view.seat && (
          <>
            <h2 class="eyebrow">
              {activeName(view)} has <ResourceIcon kind="gold" /> {gold} gold, <ResourceIcon kind="combat" /> {combat}{' '}
              combat
            </h2>
            <InPlay desk={desk} seat={view.active} played={inPlay.filter(({ card }) => !cards.of(card).isChampion)} />
          </>
        )}
        {recap.length > 0 && <p class={styles.recap}>{recap.join(' ')}</p>}
        {view.active === view.seat && mine.length + recap.length === 0 && (
          <p class={`${styles.empty} muted small`}>The cards that you play go here.</p>
        )}
        {mine.length > 0 && <h2 class={view.active === view.seat ? 'unseen' : 'eyebrow'}>Your cards in play</h2>}
        <InPlay desk={desk} seat={view.seat} played={mine} />
      </>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class={styles.area} aria-label="In play" tabIndex={0}>
      {body()}
    </section>
  );
}

function Picks({ desk, picks }: { desk: Desk; picks: readonly Move[] }): JSX.Element {
  const { view, cards } = desk;
  const { owned, discard } = at(view.players, view.seat);
  const isBequest = topStep(view)?.kind === 'bequeath';
  return (
    <>
      <h2 class="eyebrow">{isBequest ? 'Your cards' : 'Your discard pile'}</h2>
      <div key={owned.length} class={styles.tiles}>
        {sortedPile(cards, isBequest ? owned : discard).flatMap(([card, count]) => {
          const moves = picks.filter((move) => 'card' in move && move.card === card);
          return moves.length > 0 ? (
            <Tile key={card} card={cards.of(card).card} count={count} {...offerOf(desk, card, moves)} />
          ) : (
            []
          );
        })}
      </div>
    </>
  );
}

/** Copies in the same state share a tile. Champions come first, and plain starters last. */
function InPlay({ desk, seat, played }: { desk: Desk; seat: Seat; played: readonly Played[] }): JSX.Element | null {
  const { cards, view, isFree } = desk;
  const stacks = new Map<string, Played[]>();
  for (const each of played) {
    const key = `${each.isExpended}/${each.ally}/${each.card}`;
    stacks.set(key, [...(stacks.get(key) ?? []), each]);
  }
  const rank = ([first]: Played[]): number => {
    const listing = first && cards.of(first.card);
    return listing?.isChampion ? 0 : listing?.ally || listing?.sacrifice ? 1 : 2;
  };
  if (played.length === 0) return null;

  return (
    <div class={styles.tiles}>
      {[...stacks.values()]
        .sort((left, right) => rank(left) - rank(right))
        .map((stack, index, all) => {
          const each = at(stack, 0);
          const listing = cards.of(each.card);
          const moves = (seat === view.seat ? movesWith(desk, each.card, 'use', 'prepare') : []).filter((move) =>
            move.type === 'use' ? readyAbility(listing, each, move.slot) : each.isExpended,
          );
          const offer = offerOf(desk, each.card, moves, isFree ? whyNotUse(cards, each) : undefined);
          const twins = all.slice(0, index).filter(([other]) => other?.card === each.card).length;
          return (
            <Tile
              key={`${twins}/${each.card}`}
              card={listing.card}
              class="rises"
              count={stack.length}
              {...offer}
              note={each.isExpended && !offer.look ? 'Used' : undefined}
              look={offer.look ?? (each.isExpended ? 'dim' : undefined)}
            />
          );
        })}
    </div>
  );
}

export function Hand({ desk }: { desk: Desk }): JSX.Element | null {
  const { view, cards } = desk;
  if (view.hand.length === 0) return null;
  return (
    <section class={styles.hand} aria-label="Your hand">
      {view.hand.map((card, index) => {
        const moves = movesWith(desk, card, 'play', 'discard', 'cull').filter(
          (move) => move.type !== 'cull' || move.from === 'hand',
        );
        const copy = view.hand.slice(0, index).filter((other) => other === card).length;
        return (
          <Tile key={`${copy}/${card}`} card={cards.of(card).card} class="rises" {...offerOf(desk, card, moves)} />
        );
      })}
    </section>
  );
}
