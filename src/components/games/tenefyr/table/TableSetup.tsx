import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { range } from '../../../../rules/core/lists.ts';
import { NAME_LIMIT } from '../../../../rules/core/shelf-item.ts';
import { capitalised } from '../../../../rules/core/words.ts';
import { type Content, cardsOf, DIFFICULTIES, MAX_HEROES, MIN_HEROES } from '../../../../rules/tenefyr/cards/cards.ts';
import { MAX_STEPS } from '../../../../rules/tenefyr/engine/expedition.ts';
import type { TableOptions } from '../../../../rules/tenefyr/table/state.ts';
import type { SetupProps } from '../../../shell/setup/NewGame.tsx';
import { SeatRow } from '../../../shell/setup/SeatRow.tsx';
import { SetupForm } from '../../../shell/setup/SetupForm.tsx';
import { Why } from '../../../shell/Why.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { LayoutPicture } from './LayoutPicture.tsx';

const PARTIES = range(MAX_HEROES + 1)
  .slice(MIN_HEROES)
  .map((value) => ({ value, label: String(value) }));

export default function TableSetup({ content, last, start }: SetupProps<Content, TableOptions>): JSX.Element {
  const usualName = (seat: number): string =>
    cardsOf(content, 'hero')[seat]?.name.slice(0, NAME_LIMIT) ?? `Hero ${seat + 1}`;
  const options = useSignal<TableOptions>(
    last?.options ?? {
      names: range(3).map(usualName),
      length: Math.max(...Object.values(content.steps)),
      steps: content.steps.normal,
      suddenDeath: false,
    },
  );
  const { names, length, steps, suddenDeath } = options.value;
  const change = (changes: Partial<TableOptions>): void => {
    options.value = { ...options.value, ...changes };
  };
  const startAt = (from: number): void => change({ steps: from, length: Math.max(length, from) });

  return (
    <SetupForm onStart={() => start(options.value)}>
      <figure class="panel stack">
        <LayoutPicture />
        <figcaption class="small muted">
          Two piles of four for each level, top card face up, each with a reward of its level. <Why rule="layout" />
        </figcaption>
      </figure>
      <div class="stack">
        <Segmented
          label="Heroes, clockwise from the first"
          options={PARTIES}
          value={names.length}
          onChange={(size) => change({ names: range(size).map((seat) => names[seat] ?? usualName(seat)) })}
        />
        {names.map((name, seat) => (
          <SeatRow
            key={seat}
            seat={usualName(seat)}
            name={name}
            onName={(typed) => change({ names: names.with(seat, typed || usualName(seat)) })}
          />
        ))}
      </div>
      <div class="stack">
        <Segmented
          label="Track"
          options={DIFFICULTIES.map((value) => ({ value, label: capitalised(value) }))}
          value={DIFFICULTIES.find((difficulty) => content.steps[difficulty] === steps)}
          onChange={(difficulty) => difficulty && startAt(content.steps[difficulty])}
          note="These starts suit our printed kit. For a boxed copy, count its spaces."
        />
        <Stepper
          label="Spaces before the skull"
          value={length}
          min={1}
          max={MAX_STEPS}
          onChange={(spaces) => change({ length: spaces, steps: Math.min(steps, spaces) })}
        />
        <Stepper label="Steps from the start to the skull" value={steps} min={1} max={MAX_STEPS} onChange={startAt} />
      </div>
      <Switch
        label="Sudden death"
        note="Any lost fight loses the game."
        checked={suddenDeath}
        onChange={(checked) => change({ suddenDeath: checked })}
      />
    </SetupForm>
  );
}
