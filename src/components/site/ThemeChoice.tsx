import type { JSX } from 'preact';
import { type Theme, theme } from '../../platform/preferences.ts';
import { Segmented } from '../ui/Segmented.tsx';

const OPTIONS = [
  { value: 'system', label: 'As device' },
  { value: 'dark', label: 'Dark' },
  { value: 'light', label: 'Light' },
] as const;

export function ThemeChoice(): JSX.Element {
  function choose(chosen: Theme): void {
    theme.value = chosen;
  }
  return <Segmented label="Theme" options={OPTIONS} value={theme.value} onChange={choose} />;
}
