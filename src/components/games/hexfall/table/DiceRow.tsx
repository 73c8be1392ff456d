import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { SeenEntry } from '../../../../platform/session.ts';
import { listed } from '../../../../rules/core/words.ts';
import { type Check, siegeOf } from '../../../../rules/hexfall/engine/state.ts';
import { diceToCome } from '../../../../rules/hexfall/table/dice.ts';
import { heroName } from '../../../../rules/hexfall/text/names.ts';
import { lazily } from '../../../ui/lazily.tsx';
import { Opened } from '../../../ui/Opened.tsx';
import { useBeforePaint } from '../../../ui/useBeforePaint.ts';
import { factsSince, type HexfallSession, roundStart } from '../shared/lines.ts';
import { HeroMark } from '../shared/Party.tsx';
import styles from '../shared/Screen.module.css';

const FixEntry = lazily(() => import('../../../shell/menu/FixEntry.tsx'));

interface Die {
  readonly check: Check;
  readonly face?: number;
  readonly entry?: SeenEntry;
}

/** The monsters' dice of this round, so that a handful can be rolled at once and typed in order. A tap fixes one. */
export default function DiceRow({ session }: { session: HexfallSession }): JSX.Element {
  const { view: state, log } = session;
  const row = useRef<HTMLFieldSetElement>(null);
  const fixing = useSignal<SeenEntry | undefined>(undefined);
  const typed = log
    .slice(roundStart(log))
    .flatMap((entry) =>
      factsSince([entry], 0).flatMap((event) => (event.type === 'rolled' ? { ...event, entry } : [])),
    );
  const dice: Die[] = [...typed, ...diceToCome(siegeOf(state, session.content)).map((check) => ({ check }))];
  useBeforePaint(() => {
    row.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [typed.length]);

  return (
    <>
      <fieldset ref={row} class={styles.diceRow} aria-label="The monsters’ dice">
        {dice.map(
          ({ check, face, entry }, index) =>
            check.for === 'defence' && (
              <button
                key={index}
                type="button"
                aria-label={`Die ${index + 1}, against ${listed(check.heroes.map(heroName))}: ${face ?? 'to come'}`}
                aria-current={index === typed.length || undefined}
                data-typed={face}
                onClick={() => {
                  if (!entry) session.explain('Type the dice in order, on the six faces.');
                  else if (!session.isReadOnly) fixing.value = entry;
                }}
              >
                {check.heroes.map((hero) => (
                  <HeroMark key={hero} hero={hero} />
                ))}
                <b class="figure">{face ?? '?'}</b>
              </button>
            ),
        )}
      </fieldset>
      <Opened on={fixing}>{(entry, close) => <FixEntry entry={entry} onClose={close} />}</Opened>
    </>
  );
}
