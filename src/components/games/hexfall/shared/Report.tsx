import { ChevronUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useSession } from '../../../shell/context.ts';
import { Why } from '../../../shell/Why.tsx';
import pips from '../../../tabletop/Die.module.css';
import { memo } from '../../../ui/memo.tsx';
import { type HexfallSession, type Line, latestIndex } from './lines.ts';
import styles from './Screen.module.css';

interface Props {
  session: HexfallSession;
  lines: readonly Line[];
}

/** The newest of what has happened this round, in what room there is. */
export function Report({ onExpand, ...props }: Props & { onExpand?(): void }): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const box = panel.current as HTMLElement;
    // The Last Stand changes the real board, so it is not left out of sight.
    // An observer also reports at once, just before the paint.
    const observer = new ResizeObserver(() => {
      const news = box.querySelector<HTMLElement>('[data-new="grave"]') ?? box.querySelector<HTMLElement>('[data-new]');
      box.scrollTo(0, news ? news.offsetTop : box.scrollHeight);
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [props.session.view]);

  return (
    <div class={styles.digest}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section ref={panel} class={styles.report} aria-label="This round" tabIndex={0}>
        <ReportLines {...props} />
      </section>
      {onExpand && <ReportButton onClick={onExpand} />}
    </div>
  );
}

export function ReportButton({ onClick }: { onClick(): void }): JSX.Element {
  return (
    <button type="button" class="button undo quiet" aria-label="Report: the whole round" onClick={onClick}>
      <ChevronUp size={20} />
      <small>Report</small>
    </button>
  );
}

/** What has happened and why, with each tie's Change and Luck's Reroll. */
export function ReportLines({ session, lines }: Props): JSX.Element {
  const latest = latestIndex(session.log);
  return (
    <ul class={`${styles.lines} events plain-list`}>
      {lines.map(({ words, rule, face, index, amendment }, position) => (
        <ReportLine
          key={position}
          words={words}
          rule={rule}
          face={face}
          isNew={index >= latest}
          amendment={session.isReadOnly ? undefined : amendment}
        />
      ))}
    </ul>
  );
}

const ReportLine = memo(
  ({ words, rule, face, amendment, isNew }: Omit<Line, 'index'> & { isNew: boolean }): JSX.Element => {
    const session = useSession();
    const isWhole = typeof words === 'string';
    const [headline, detail] = isWhole ? [words] : words;
    const verb = amendment?.move.type === 'reroll' ? 'Reroll' : 'Change';
    return (
      <li class="row" data-new={isNew ? (rule === 'last-stand' ? 'grave' : '') : undefined}>
        {face && <i class={pips.die} data-pips={face} />}
        <p class="grow">
          {headline}
          {detail ? <span class="muted">: {detail}.</span> : !isWhole && '.'} <Why rule={rule} />
        </p>
        {amendment && (
          <button
            type="button"
            class="button"
            aria-label={`${verb}: ${headline}`}
            onClick={() => session.mend(amendment.entry, amendment.move)}
          >
            {verb}
          </button>
        )}
      </li>
    );
  },
);
