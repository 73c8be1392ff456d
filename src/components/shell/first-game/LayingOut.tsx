import { useSignal } from '@preact/signals';
import { ZoomIn, ZoomOut } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { countBy } from '../../../rules/core/lists.ts';
import { isolated } from '../../../rules/core/words.ts';
import { DrawingView } from '../../print/DrawingView.tsx';
import rules from '../../rules/Rules.module.css';
import { Segmented } from '../../ui/Segmented.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useSession } from '../context.ts';
import styles from './LayingOut.module.css';
import type { Primer } from './primer.ts';
import { hasBegun, schoolingOf } from './schooling.ts';

const PIECES = [
  { value: false, label: 'The boxed game' },
  { value: true, label: 'Our printed kit' },
];

/** The table as it should look, and the steps that make it so. */
export function LayingOut({ primer }: { primer: Primer }): JSX.Element {
  const session = useSession();
  const { sheet, isKit, ticks } = schoolingOf(session);
  const steps = [
    ...(isKit.value ? [{ id: -1, words: primer.kitStep }] : []),
    ...primer.steps(session.content, session.options, isKit.value).map((words, id) => ({ id, words })),
  ];
  const left = countBy(steps, ({ id }) => !ticks.value.includes(id));

  function tick(id: number, isDone: boolean): void {
    ticks.value = isDone ? [...ticks.value, id] : ticks.value.filter((each) => each !== id);
  }

  return (
    <Sheet
      title="Set up the table"
      onClose={() => (sheet.value = 'aside')}
      actions={
        <>
          <p class={`${styles.count} muted`} role="status">
            {steps.length - left} of {steps.length} done
          </p>
          <button type="button" class={left > 0 ? 'button' : 'button primary'} onClick={() => (sheet.value = 'done')}>
            {hasBegun(session) ? 'Back to the game' : 'We are ready'}
          </button>
        </>
      }
    >
      <div class={styles.layingOut}>
        <TablePicture primer={primer} />
        <div class="stack">
          <Segmented
            label="Our pieces"
            hideLabel
            options={PIECES}
            value={isKit.value}
            onChange={(value) => (isKit.value = value)}
          />
          <ol class={`${rules.checklist} plain-list`}>
            {steps.map(({ id, words }) => (
              <li key={id}>
                <label class="row">
                  <input
                    type="checkbox"
                    checked={ticks.value.includes(id)}
                    onChange={({ currentTarget }) => tick(id, currentTarget.checked)}
                  />
                  <span class="grow">{isolated(words)}</span>
                </label>
              </li>
            ))}
          </ol>
          <p class="muted small">
            {!isKit.value && 'The picture shows our kit, but your own pieces lie the same way. '}Once you are ready,
            read aloud each note that appears on the game’s screen.
          </p>
        </div>
      </div>
    </Sheet>
  );
}

function TablePicture({ primer }: { primer: Primer }): JSX.Element {
  const { game, content, options } = useSession();
  const isEnlarged = useSignal(false);
  const picture = useMemo(
    () => <DrawingView drawing={primer.picture(content, options)} game={game} label="The table, set up" />,
    [primer, content, options],
  );
  return (
    <div class={styles.picture} data-enlarged={isEnlarged.value} data-closer={primer.opensCloser}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section aria-label="Picture" tabIndex={0}>
        {picture}
      </section>
      <button
        type="button"
        class="button"
        aria-label={isEnlarged.value ? 'Shrink the picture' : 'Enlarge the picture'}
        onClick={() => (isEnlarged.value = !isEnlarged.value)}
      >
        {isEnlarged.value ? <ZoomOut size={22} /> : <ZoomIn size={22} />}
      </button>
    </div>
  );
}
