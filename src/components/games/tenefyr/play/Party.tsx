import { Star } from 'lucide-preact';
import type { JSX } from 'preact';
import { at, tally } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { Hero, PartyRow } from '../shared/Hero.tsx';
import type { Desk } from './desk.ts';
import styles from './Play.module.css';
import { holdingIn } from './reading.ts';

/** Each hero's number is the cards left in their deck. */
export function Party({ desk }: { desk: Desk }): JSX.Element {
  const { cards, view, moves } = desk;
  const turns = view.site === null ? [] : (view.fight?.turns ?? []);
  const acting = holdingIn(cards, view)?.turn;
  return (
    <PartyRow>
      {view.heroes.map(({ name, card, deck, skill }, seat) => {
        const added = turns.find((turn) => turn.seat === seat && turn !== acting)?.power;
        const isOffered = view.step === 'reward' && moves.some((move) => move.type === 'reward' && move.seat === seat);
        const facts = [
          `${counted(deck.length, 'card')} in the deck`,
          skill !== null && 'skill ready',
          added !== undefined && `added ${added}`,
          seat === view.first && 'first player',
        ];
        return (
          <button
            key={seat}
            type="button"
            class={styles.member}
            aria-label={`${name}: ${facts.filter(Boolean).join(', ')}`}
            onClick={() => desk.inspect({ seat })}
          >
            <Hero
              seat={seat}
              name={name}
              colour={at(desk.colours, seat)}
              icon={cards.card(card).icon}
              figure={deck.length}
              look={isOffered ? 'lit' : acting?.seat === seat ? 'active' : undefined}
              isFirst={seat === view.first}
              added={added}
            >
              {skill !== null && (
                <span class="warning">
                  <Star size="0.8em" fill="currentColor" /> skill
                </span>
              )}
            </Hero>
            <Powers desk={desk} deck={deck} />
          </button>
        );
      })}
    </PartyRow>
  );
}

/** What is left to draw, by printed power. */
export function Powers({ desk, deck }: { desk: Desk; deck: readonly string[] }): JSX.Element {
  const powers = tally(deck.map((id) => desk.cards.playable(id).power).sort((left, right) => right - left));
  return (
    <span class={styles.powers}>
      {[...powers].map(([power, count]) => (
        <span key={power}>
          <b>{power}</b>
          {count > 1 && <span class="muted">×{count}</span>}{' '}
        </span>
      ))}
      {deck.length === 0 && <b>nothing</b>}
    </span>
  );
}
