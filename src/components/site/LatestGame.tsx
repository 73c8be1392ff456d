import type { JSX } from 'preact';
import { listSaves } from '../../platform/saves.ts';
import { useLoaded } from '../ui/useLoaded.ts';
import { ContinueCard } from './ContinueCard.tsx';

export function LatestGame(): JSX.Element | null {
  const head = useLoaded(() => listSaves().catch(() => []), [])?.find(({ summary }) => !summary.scores);
  return head ? <ContinueCard head={head} /> : null;
}
