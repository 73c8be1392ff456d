import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Drafts } from '../../platform/drafts.ts';
import { rulings, setRuling } from '../../platform/rulings.ts';
import { earlierWordings, RULING_LIMIT, type RuleAddress, rulingOn } from '../../rules/core/rulings.ts';
import { Sheet } from '../ui/Sheet.tsx';
import styles from './Answers.module.css';

const drafts = new Drafts('ruling', 'all');

interface Props {
  address: RuleAddress;
  title: string;
  onClose(): void;
}

/** Words that are typed and not saved are there when it is next opened. */
export default function RulingSheet({ address, title, onClose }: Props): JSX.Element {
  const name = `${address.game}/${address.rule}`;
  const standing = rulingOn(rulings.value, address);
  const draft = useMemo(() => drafts.open<string | null>(name, null), [name]);
  const text = draft.value ?? standing;
  const earlier = earlierWordings(rulings.value, address);

  function save(wording: string): void {
    setRuling(address, wording);
    drafts.drop(name);
    onClose();
  }

  return (
    <Sheet
      title={title}
      onClose={onClose}
      actions={
        <>
          {standing && (
            <button type="button" class="button" onClick={() => save('')}>
              Remove
            </button>
          )}
          <button type="button" class="button primary" disabled={text.trim() === ''} onClick={() => save(text)}>
            Save
          </button>
        </>
      }
    >
      <label class="stack">
        <span class="eyebrow">Your group’s ruling</span>
        <textarea
          class="input"
          dir="auto"
          rows={4}
          maxLength={RULING_LIMIT}
          placeholder="How you play it at your table"
          value={text}
          onInput={({ currentTarget }) => {
            draft.value = currentTarget.value;
          }}
        />
      </label>
      <p class="muted small">
        It is shown before the rule, and kept in backups. The app itself still plays by the rule.
      </p>
      {earlier.length > 0 && (
        <section class="stack" aria-label="Earlier wordings">
          <h3 class="eyebrow">Earlier wordings</h3>
          {earlier.map((wording) => (
            <div key={wording} class="row">
              <p class={`grow ${styles.wording}`} dir="auto">
                {wording}
              </p>
              <button type="button" class="button" onClick={() => save(wording)}>
                Bring back
              </button>
            </div>
          ))}
        </section>
      )}
    </Sheet>
  );
}
