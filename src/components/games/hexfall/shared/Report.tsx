import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useSession } from '../../../shell/context.ts';
import { Why } from '../../../shell/Why.tsx';
import { memo } from '../../../ui/memo.tsx';
import { useBeforePaint } from '../../../ui/useBeforePaint.ts';
import { type HexfallSession, type Line, latestIndex } from './round.ts';
import styles from './Screen.module.css';

/** What has happened this round and why, with each tie's Change and Luck's Reroll. */
export function Report({ session, lines }: { session: HexfallSession; lines: readonly Line[] }): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  const latest = latestIndex(session.log);
  useBeforePaint(() => {
    const news = panel.current?.querySelector<HTMLElement>('[data-new]');
    panel.current?.scrollTo(0, news ? news.offsetTop - 4 : panel.current.scrollHeight);
  }, [session.view]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={panel} class={`${styles.report} panel`} aria-label="This round" tabIndex={0}>
      <ul class="events plain-list">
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
    </section>
  );
}

const ReportLine = memo(
  ({ words, rule, face, amendment, isNew }: Omit<Line, 'index'> & { isNew: boolean }): JSX.Element => {
    const session = useSession();
    const isWhole = typeof words === 'string';
    const [headline, detail] = isWhole ? [words] : words;
    const verb = amendment?.move.type === 'reroll' ? 'Reroll' : 'Change';
    return (
      <li class="row" data-new={isNew || undefined}>
        {face && <b class={`${styles.face} figure pops`}>{face}</b>}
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
