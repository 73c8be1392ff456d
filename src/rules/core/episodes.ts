/** Things that follow one another at a table, such as fights. Each is named by the first entry that was about it. */
import type { EntryId } from './contract.ts';

export interface Episodes {
  open: EntryId | null;
  ended: EntryId[];
}

export function noEpisodes(): Episodes {
  return { open: null, ended: [] };
}

/** Where an episode stands. One that has not begun is `ahead` for as long as another is open. */
export function placeOf({ open, ended }: Episodes, id: unknown): 'here' | 'ahead' | 'gone' {
  if (ended.includes(id as EntryId)) return 'gone';
  return open === null || open === id ? 'here' : 'ahead';
}

/** Where something stands that follows an episode's end, and comes before the next one's. */
export function placeAfter({ open, ended }: Episodes, id: unknown): 'here' | 'ahead' | 'gone' {
  if (open === id) return 'ahead';
  return (ended.at(-1) ?? 0) === id ? 'here' : 'gone';
}

export function beginEpisode(episodes: Episodes, id: unknown): void {
  episodes.open ??= Number(id ?? 0);
}

export function endEpisode(episodes: Episodes): void {
  episodes.ended.push(episodes.open ?? 0);
  episodes.open = null;
}
