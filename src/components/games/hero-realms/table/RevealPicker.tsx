import type { JSX } from 'preact';
import { titlesAmong } from '../../../../rules/core/design.ts';
import { countBy, unique } from '../../../../rules/core/lists.ts';
import { capitalised } from '../../../../rules/core/words.ts';
import type { Faction } from '../../../../rules/hero-realms/cards/cards.ts';
import type { Catalogue } from '../../../../rules/hero-realms/cards/catalogue.ts';
import type { Market } from '../../../../rules/hero-realms/engine/market.ts';
import { shortName } from '../../../../rules/hero-realms/text/wording.ts';
import { useDraft } from '../../../ui/useDraft.ts';
import { FactionIcon } from '../shared/Icon.tsx';
import styles from '../shared/Sheets.module.css';
import type { TableSession } from '../shared/sessions.ts';

interface Props {
  session: TableSession;
  cards: Catalogue;
  market: Market;
}

/** Names the card that was turned up, in two taps: its faction, then its name. */
export function RevealPicker({ session, cards, market: { deck, row } }: Props): JSX.Element {
  const group = useDraft<Faction | undefined>('faction', undefined);
  const titled = titlesAmong(unique(deck).map((card) => cards.of(card).card));
  const titleOf = (card: string): string => shortName(titled(cards.of(card).card));
  const cardsOf = (each: typeof group.value): string[] =>
    unique(deck)
      .filter((card) => (cards.of(card).faction ?? 'neutral') === each)
      .sort((left, right) => titleOf(left).localeCompare(titleOf(right)));
  const pick = (each: typeof group.value): void => {
    group.value = each;
  };
  const gaps = countBy(row, (card) => card === null);

  return (
    <section class="stack" aria-label="The card turned up">
      <h3>Which card was turned up?{gaps > 1 && ` ${gaps} to go.`}</h3>
      {group.value ? (
        <div key={group.value} class={styles.names}>
          {cardsOf(group.value).map((card) => (
            <button
              key={card}
              type="button"
              class="button small"
              onClick={() => {
                pick(undefined);
                session.play(card);
              }}
            >
              {titleOf(card)}
            </button>
          ))}
          <button type="button" class="button quiet small" onClick={() => pick(undefined)}>
            Back
          </button>
        </div>
      ) : (
        <div key={deck.length} class={styles.factions}>
          {[...cards.factions, 'neutral']
            .filter((each) => cardsOf(each).length > 0)
            .map((each) => (
              <button key={each} type="button" class="button" onClick={() => pick(each)}>
                {each !== 'neutral' && <FactionIcon faction={each} />} {capitalised(each)}
              </button>
            ))}
          <button type="button" class="button quiet small" onClick={() => session.play({ type: 'reveal-other' })}>
            From another set
          </button>
          <button type="button" class="button quiet small" onClick={() => session.leaveToChance()}>
            Deal it for me
          </button>
        </div>
      )}
    </section>
  );
}
