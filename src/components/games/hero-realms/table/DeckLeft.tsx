import type { JSX } from 'preact';
import type { CardId } from '../../../../rules/core/contract.ts';
import { unique } from '../../../../rules/core/lists.ts';
import { capitalised, counted, percent } from '../../../../rules/core/words.ts';
import type { Catalogue } from '../../../../rules/hero-realms/cards/catalogue.ts';
import { factionCounts, oddsOf } from '../../../../rules/hero-realms/engine/odds.ts';
import { Why } from '../../../shell/Why.tsx';
import { FactionIcon } from '../shared/Icon.tsx';
import styles from '../shared/Sheets.module.css';

interface Props {
  cards: Catalogue;
  deck: readonly CardId[];
  gold: number;
}

/** What is left in the market deck by faction and cost, and the odds for the next card. */
export function DeckLeft({ cards, deck, gold }: Props): JSX.Element {
  if (deck.length === 0) {
    return (
      <p>
        The market deck is empty, so gaps stay empty. <Why rule="empty-market" />
      </p>
    );
  }
  const odds = oddsOf(cards, deck, gold);
  const costs = unique(deck.map((card) => cards.of(card).cost)).sort((left, right) => left - right);
  return (
    <>
      <p>
        The next card is a champion <b>{percent(odds.champion)}</b> of the time, and a guard{' '}
        <b>{percent(odds.guard)}</b>.{' '}
        {gold > 0 && (
          <>
            Your {gold} gold would buy it <b>{percent(odds.affordable)}</b> of the time.
          </>
        )}
      </p>
      <table class={styles.counts}>
        <caption class="eyebrow">{counted(deck.length, 'card')} left</caption>
        <thead>
          <tr>
            <th scope="col">Cost</th>
            <FactionHeads cards={cards} />
            <th scope="col">Next</th>
          </tr>
        </thead>
        <tbody>
          {costs.map((cost) => {
            const priced = deck.filter((card) => cards.of(card).cost === cost);
            return (
              <tr key={cost}>
                <th scope="row">{cost}</th>
                {factionCounts(cards, priced).map(([faction, count]) => (
                  <td key={faction}>{count || '·'}</td>
                ))}
                <td>{percent(priced.length / deck.length)}</td>
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Next</th>
            {cards.factions.map((faction) => (
              <td key={faction}>{percent(odds.byFaction[faction] ?? 0)}</td>
            ))}
            <td />
          </tr>
        </tfoot>
      </table>
    </>
  );
}

function FactionHeads({ cards }: Pick<Props, 'cards'>): JSX.Element {
  return (
    <>
      {cards.factions.map((faction) => (
        <th key={faction} scope="col">
          <FactionIcon faction={faction} />
          <small>{capitalised(faction)}</small>
        </th>
      ))}
    </>
  );
}
