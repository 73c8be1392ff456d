import type { JSX } from 'preact';
import { at } from '../../../../rules/core/lists.ts';
import { counted } from '../../../../rules/core/words.ts';
import { Hero, PartyRow } from '../shared/Hero.tsx';
import type { Desk } from './desk.ts';
import styles from './Play.module.css';
import { holdingIn } from './reading.ts';

/** In a fight, each hero's part in it. Between fights, what they have left. */
export function Party({ desk }: { desk: Desk }): JSX.Element {
  const { cards, view, moves } = desk;
  const turns = view.site === null ? [] : (view.fight?.turns ?? []);
  const acting = holdingIn(cards, view)?.turn;
  const isFighting = view.site !== null && view.fight?.result === 'open';
  return (
    <PartyRow>
      {view.heroes.map(({ name, card, deck, skill }, seat) => {
        const added = turns.find((turn) => turn.seat === seat && turn !== acting)?.power;
        const isOffered = view.step === 'reward' && moves.some((move) => move.type === 'reward' && move.seat === seat);
        const part = added !== undefined ? `dealt ${added}` : acting?.seat === seat ? 'playing' : 'to come';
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
            class={acting && (acting.seat === seat ? styles.acting : styles.waiting)}
            aria-label={`${name}: ${facts.filter(Boolean).join(', ')}`}
            onClick={() => desk.inspect({ seat })}
          >
            <Hero
              seat={seat}
              name={name}
              colour={at(desk.colours, seat)}
              icon={cards.card(card).icon}
              look={isOffered ? 'lit' : acting?.seat === seat ? 'active' : undefined}
              isFirst={!isFighting && seat === view.first}
            >
              {isFighting && <span class={styles.part}>{part}</span>}
              <span class={isFighting ? styles.spare : undefined}>
                {counted(deck.length, 'card')} {skill !== null && <span>+&nbsp;{cards.playable(skill).name}</span>}
              </span>
            </Hero>
          </button>
        );
      })}
    </PartyRow>
  );
}
