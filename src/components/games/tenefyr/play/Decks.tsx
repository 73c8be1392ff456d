import { Star } from 'lucide-preact';
import type { JSX } from 'preact';
import { tally } from '../../../../rules/core/lists.ts';
import { catalogueOf } from '../../../../rules/tenefyr/cards/catalogue.ts';
import { summariseAbility } from '../../../../rules/tenefyr/text/wording.ts';
import type { PlaySession } from '../shared/sessions.ts';
import styles from './Play.module.css';

/** What is left to draw, by printed power, and what an unused skill does. */
export function Decks({ session, acting }: { session: PlaySession; acting: number }): JSX.Element {
  const cards = catalogueOf(session.content);
  return (
    <ul class={`plain-list ${styles.decks}`} aria-label="Left in the decks">
      {session.view.heroes.map(({ name, deck, skill }, seat) => {
        const powers = tally(deck.map((id) => cards.playable(id).power).sort((left, right) => right - left));
        const ability = skill === null ? undefined : cards.playable(skill).ability;
        return (
          <li key={seat} class={seat === acting ? styles.acting : undefined}>
            <span class="muted">{seat === acting ? 'Left to draw' : name}</span>
            {[...powers].map(([power, count]) => (
              <span key={power} class={styles.power}>
                <b>{power}</b>
                {count > 1 && <span class="muted">×{count}</span>}
              </span>
            ))}
            {deck.length === 0 && <b>empty</b>}
            {ability && (
              <span class="warning">
                <Star size={11} fill="currentColor" /> {summariseAbility(ability)}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
