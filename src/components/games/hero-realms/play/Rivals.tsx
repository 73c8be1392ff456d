import type { JSX } from 'preact';
import type { Seat } from '../../../../rules/core/contract.ts';
import { at, range } from '../../../../rules/core/lists.ts';
import { isGuarded } from '../../../../rules/hero-realms/engine/combat.ts';
import { isAlive, isEmperor, isHunter, mayTarget, sideOf } from '../../../../rules/hero-realms/engine/formats.ts';
import { type Move, poolOf } from '../../../../rules/hero-realms/engine/state.ts';
import { whyNotAttack, whyNotStun } from '../../../../rules/hero-realms/text/obstacles.ts';
import { usePress } from '../../../ui/usePress.ts';
import { Health } from '../shared/Health.tsx';
import { Icon } from '../shared/Icon.tsx';
import { lastChangeOf } from '../shared/last-change.ts';
import { colourOf } from '../shared/seats.ts';
import { Tile } from '../shared/Tile.tsx';
import { type Desk, movesWith, offerOf } from './desk.ts';
import styles from './Play.module.css';

/** Every other player, from the viewer's left, and their champions. */
export function Rivals({ desk }: { desk: Desk }): JSX.Element {
  const { view, cards, isFree } = desk;
  const { length } = view.names;
  const others = range(length - 1).map((place) => (view.seat + place + 1) % length);
  const champions = others
    .flatMap((seat) => at(view.players, seat).inPlay.map((played, index) => ({ seat, index, ...played })))
    .filter(({ card }) => cards.of(card).isChampion)
    .map((champion) => ({
      ...champion,
      moves: movesWith(desk, champion.card, 'attack-champion', 'stun').filter(
        (move) => 'seat' in move && move.seat === champion.seat,
      ),
    }))
    // Targets come first, so that none is hidden off the end of the strip.
    .sort(
      (left, right) =>
        right.moves.length - left.moves.length ||
        Number(cards.of(right.card).isGuard) - Number(cards.of(left.card).isGuard),
    );

  return (
    <section class={length === 2 ? styles.rival : styles.rivals} aria-label="Other players">
      <div class={styles.seats}>
        {others.map((seat) => (
          <Rival key={seat} desk={desk} seat={seat} />
        ))}
      </div>
      <div class={styles.strip}>
        {champions.length === 0 && <p class="muted small">No champions</p>}
        {champions.map(({ seat, index, card, moves }) => (
          <Tile
            key={`${seat}/${index}/${card}`}
            card={cards.of(card).card}
            class="rises"
            note={length > 2 ? view.names[seat] : undefined}
            {...offerOf(desk, card, moves, isFree ? whyNotStun(cards, view, seat, card) : undefined)}
          />
        ))}
      </div>
    </section>
  );
}

function statusOf({ view, cards }: Desk, seat: Seat, move: Move | undefined): string {
  const { format, handSizes, players } = view;
  if (move?.type === 'attack') return `Attack ${move.amount}`;
  if (move?.type === 'force-discard') return 'Discard';
  if (!isAlive(view, seat)) return 'Out';
  if (sideOf(format, seat) === sideOf(format, view.seat)) return 'Friend';
  if (isGuarded(cards, view, seat)) return 'Guarded';
  if (isHunter(format) && mayTarget(view, view.seat, seat)) return 'Your prey';
  if (isHunter(format) && mayTarget(view, seat, view.seat)) return 'Hunts you';
  if (format === 'emperor') return mayTarget(view, view.seat, seat) ? 'In reach' : 'Far';
  const { owes } = at(players, seat);
  return owes > 0 ? `Discards ${owes}` : `${handSizes[seat]} in hand`;
}

function Rival({ desk, seat }: { desk: Desk; seat: Seat }): JSX.Element {
  const { session, view, cards, moves, isFree, isReading, browsed } = desk;
  const { format, names, active } = view;
  const move = moves.find((each) => (each.type === 'attack' || each.type === 'force-discard') && each.seat === seat);
  const isFoe = sideOf(format, seat) !== sideOf(format, view.seat);
  const health = at(view.health, seat);
  const status = statusOf(desk, seat, move);

  function browse(): void {
    browsed.value = seat;
  }
  function tap(): void {
    if (isReading.value) browse();
    else if (move) session.play(move);
    else if (isFree && isFoe && poolOf(view, active, 'combat') > 0) {
      const { text, rule } = whyNotAttack(cards, view, seat);
      session.explain(text, rule);
    } else browse();
  }

  return (
    <button
      type="button"
      class={`${styles.seat} ${move ? styles.target : ''} ${isAlive(view, seat) ? '' : styles.out}`}
      style={{ '--seat': colourOf(view, seat) }}
      aria-current={seat === active}
      aria-label={`${names[seat]}${isEmperor(format, seat) ? ', emperor' : ''}: ${health} health. ${status}`}
      {...usePress(tap, browse)}
    >
      <b class="clipped">{names[seat]}</b>
      <Health health={health} change={lastChangeOf(session.log, view, seat)} />
      <small class="clipped">
        {isEmperor(format, seat) && <Icon name="crown" />}
        {status}
      </small>
    </button>
  );
}
