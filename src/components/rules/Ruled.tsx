import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { rulings } from '../../platform/rulings.ts';
import { type RuleAddress, rulingOn } from '../../rules/core/rulings.ts';
import { lazily } from '../ui/lazily.tsx';
import styles from './Answers.module.css';

const RulingSheet = lazily(() => import('./RulingSheet.tsx'));

/** Puts the group's own ruling before a rule's words, and the way to change it after them. */
export function Ruled({
  game,
  rule,
  title,
  children,
}: RuleAddress & { title: string; children: ComponentChildren }): JSX.Element {
  const isEditing = useSignal(false);
  const ruling = rulingOn(rulings.value, { game, rule });
  return (
    <div>
      <div translate={false}>
        {ruling && (
          <p class={styles.ruling}>
            <span class="eyebrow">Your group’s ruling</span> <b dir="auto">{ruling}</b>
          </p>
        )}
      </div>
      {children}
      <div translate={false}>
        <button
          type="button"
          class={styles.edit}
          onClick={() => {
            isEditing.value = true;
          }}
        >
          {ruling ? 'Change your ruling' : 'Add your ruling'}
          <span class="unseen"> on {title}</span>
        </button>
        {isEditing.value && (
          <RulingSheet
            address={{ game, rule }}
            title={title}
            onClose={() => {
              isEditing.value = false;
            }}
          />
        )}
      </div>
    </div>
  );
}
