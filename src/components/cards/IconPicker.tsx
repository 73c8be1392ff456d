import { useSignal } from '@preact/signals';
import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { matcherFor } from '../../rules/core/folding.ts';
import { capitalised } from '../../rules/core/words.ts';
import type { GameId } from '../../rules/games.ts';
import { Art } from '../ui/Art.tsx';
import styles from './Editor.module.css';

interface Props {
  game: GameId;
  label: string;
  icons: readonly string[];
  value: string;
  onChange(icon: string): void;
}

function inWords(icon: string): string {
  return capitalised(icon.replaceAll('-', ' '));
}

export function IconPicker({ game, label, icons, value, onChange }: Props): JSX.Element {
  const group = useId();
  const isOpen = useSignal(false);
  const query = useSignal('');
  const found = icons.filter(matcherFor(query.value)).sort();
  return (
    <fieldset class="field">
      <legend class="eyebrow">{label}</legend>
      <button
        type="button"
        class={`button ${styles.picture}`}
        aria-expanded={isOpen.value}
        onClick={() => {
          isOpen.value = !isOpen.value;
        }}
      >
        {value && <Art set={game} name={value} />}
        <span class="grow">{inWords(value) || 'Choose'}</span>
        <ChevronDown size={18} />
      </button>
      {isOpen.value && (
        <>
          <input
            type="search"
            class="input"
            aria-label="Search the pictures"
            placeholder={`Search ${icons.length} pictures`}
            value={query.value}
            onInput={({ currentTarget }) => {
              query.value = currentTarget.value;
            }}
          />
          <div class={`segments ${styles.icons}`}>
            {found.map((icon) => (
              <label key={icon} class="button" title={icon}>
                <input
                  type="radio"
                  name={group}
                  aria-label={inWords(icon)}
                  checked={icon === value}
                  onChange={() => onChange(icon)}
                />
                <Art set={game} name={icon} />
              </label>
            ))}
          </div>
          {found.length === 0 && <p class="muted small">No picture has that name.</p>}
        </>
      )}
    </fieldset>
  );
}
