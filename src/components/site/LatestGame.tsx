import type { JSX } from 'preact';
import { listSaves } from '../../platform/saves.ts';
import { useStored } from '../ui/useStored.ts';
import { ContinueCard } from './ContinueCard.tsx';

export function LatestGame(): JSX.Element | null {
  const head = useStored(() => listSaves().catch(() => []), [])?.find(({ summary }) => !summary.scores);
  return head ? <ContinueCard head={head} /> : null;
}
