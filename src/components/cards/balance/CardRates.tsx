import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { holdingRates, parOf, type Rate } from '../../../bots/core/balance.ts';
import type { Report } from '../../../bots/core/simulate.ts';
import { someOf } from '../../../rules/cards/card-format.ts';
import { unique } from '../../../rules/core/lists.ts';
import { capitalised, percent } from '../../../rules/core/words.ts';
import { Select } from '../../ui/Select.tsx';
import { Rates } from './Rates.tsx';

export interface Rated {
  /** As the report calls it. */
  readonly title: string;
  readonly type: string;
  /** It differs from the built-in cards, and so is what its maker wants to see. */
  readonly isOwn: boolean;
}

interface Props {
  holders: string;
  report: Report;
  cards: readonly Rated[];
}

/** So many of the best and of the worst are shown at first. */
const ENDS = 8;
const [ALL, YOURS] = ['All cards', 'Yours'];

/** Each card's win rate, among all of them or those of its kind. */
export function CardRates({ holders, report, cards }: Props): JSX.Element {
  const kind = useSignal(ALL);
  const showsAll = useSignal(false);
  const par = parOf(report);
  const own = new Set(cards.flatMap(({ title, isOwn }) => (isOwn ? title : [])));
  const kinds = [ALL, ...(own.size > 0 ? [YOURS] : []), ...unique(cards.map(({ type }) => capitalised(type)))];
  const titles = new Set(
    cards.flatMap(({ title, type, isOwn }) =>
      [ALL, isOwn && YOURS, capitalised(type)].includes(kind.value) ? title : [],
    ),
  );
  const rates = holdingRates(report).filter(({ name }) => titles.has(name));
  const unmet = [...titles].filter((title) => !Object.hasOwn(report.holdings, title));
  const isTelling = ({ name }: Rate, index: number): boolean =>
    index < ENDS || index >= rates.length - ENDS || (own.size <= 2 * ENDS && own.has(name));
  const shown = showsAll.value ? rates : rates.filter(isTelling);

  return (
    <section class="panel stack">
      <h2>Effect on winning</h2>
      <p class="muted small">
        The win rate of {holders}. The line is the average, {percent(par)}; ▲ and ▼ are clear of it. Winners also
        collect more cards, so compare like with like.
      </p>
      <Select
        label="Kind of card"
        options={kinds.map((value) => ({ value, label: value }))}
        value={kind.value}
        onChange={(value) => {
          kind.value = value;
        }}
      />
      {shown.length > 0 && <Rates heading="Card" rates={shown} own={own} par={par} />}
      {shown.length < rates.length && (
        <button
          type="button"
          class="button"
          onClick={() => {
            showsAll.value = true;
          }}
        >
          Show the other {rates.length - shown.length}
        </button>
      )}
      {unmet.length > 0 && <p class="muted small">Never came up in these games: {someOf(unmet)}.</p>}
    </section>
  );
}
