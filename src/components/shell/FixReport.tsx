import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { SeenEntry } from '../../platform/session.ts';
import { isolated } from '../../rules/core/words.ts';
import { useSession } from './context.ts';

/** What an entry did, apart from its numbers. */
function gistOf({ events }: SeenEntry): string {
  return events.map((event) => `${'type' in event && event.type}/${event.rule}`).join();
}

/** What a fix did to the entries after it, as the real table may have to follow. One that only moved numbers needs no telling. */
export default function FixReport({ before }: { before: readonly SeenEntry[] }): JSX.Element | null {
  const session = useSession();
  const { log, beforeMend } = session;
  const textsOf = (entry: SeenEntry): string[] => session.linesOf(entry.events).map(({ text }) => text);
  const changes = log.flatMap((entry) => {
    const was = before.find(({ id }) => id === entry.id);
    if (!was || entry.by !== 'person' || entry.id === beforeMend.value?.mended) return [];
    if (entry.hold === 'aside') return was.hold === 'aside' ? [] : `Set aside: ${isolated(entry.label)}.`;
    if (entry.hold || (gistOf(entry) === gistOf(was) && entry.label === was.label)) return [];
    return textsOf(entry).filter((text) => !textsOf(was).includes(text));
  });
  if (changes.length === 0) return null;

  return (
    <section class="panel notice fix-report row" aria-label="What the fix changed">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <p class="grow" tabIndex={0}>
        <b>After your fix:</b> {changes.join(' ')}
      </p>
      <button
        type="button"
        class="button quiet"
        aria-label="Dismiss"
        onClick={() => {
          beforeMend.value = undefined;
        }}
      >
        <X size={20} />
      </button>
    </section>
  );
}
